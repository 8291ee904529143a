// The keys of the pad. A press writes a digit, and a long press a note.

import { all } from "../shared/dom.js";

const LONG_PRESS_MS = 500;

/** @param {import("./game.js").Game} game */
export function connectPad(game) {
  all(".game-pad button", game.root).forEach((key, index) => {
    let timer = 0;
    let wasLong = false;
    /** @param {boolean} asNote */
    const press = (asNote) => game.takesInput && game.input.pressDigit(index + 1, asNote);
    key.onpointerdown = ({ button }) => {
      wasLong = false;
      clearTimeout(timer);
      if (button === 0) timer = setTimeout(() => press((wasLong = true)), LONG_PRESS_MS);
    };
    key.onpointerup = key.onpointerleave = () => clearTimeout(timer);
    // A click that no pointer made has no `detail`.
    key.onclick = ({ detail }) => void ((wasLong && detail) || press(false));
    // A phone would answer the long press with a menu of its own.
    key.oncontextmenu = () => false;
  });
}
