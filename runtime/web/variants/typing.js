// The keyboard on a board with digits past 9. They are typed as two figures, or as A to G while the board shows those.

import { digitOf, isShifted } from "../game/key-layout.js";
import { settings } from "../saves/settings.js";

/** How long a 1 waits for a second figure. */
const PATIENCE_MS = 900;

/** @type {Record<string, keyof import("../game/actions.js").Actions>} They stand in for E, F, B and D, which may be digits. */
const SPARE_LETTERS = { w: "explain", q: "fast", j: "back", l: "pick" };

export class Typing {
  /** @type {{ asNote: boolean, timer: number, cell?: HTMLElement, session: unknown } | undefined} A 1 that is not yet written, since it might be a mistake. */
  #waiting;

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    this.game = game;
    // Whatever else the player does comes after the 1.
    addEventListener("keydown", (event) => event.key === "Shift" || event.repeat || secondFigure(event) >= 0 || this.#settle(event), true);
    for (const type of ["pointerdown", "blur"]) addEventListener(type, () => this.#settle(), true);
  }

  /**
   * What a key does, if not what it does on any board.
   * @type {(event: KeyboardEvent, letter: string, actions: import("../game/actions.js").Actions) => (() => unknown) | undefined}
   */
  commandOf = (event, letter, actions) => {
    const { input, board, takesInput } = this.game;
    if (settings.letter_keys && letter in SPARE_LETTERS) return actions[SPARE_LETTERS[letter]];
    if (!takesInput || !(settings.letter_keys || board.grid.contains(document.activeElement))) return undefined;
    // There are only nine colours.
    const hasMore = input.pen !== "colours";
    if (settings.letters) return /^[a-g]$/.test(letter) ? () => hasMore && input.pressDigit(parseInt(letter, 17), event.shiftKey) : undefined;
    if (this.#waiting && secondFigure(event) >= 0) return () => this.#write(10 + secondFigure(event));
    return hasMore && digitOf(event) === 1 ? () => this.#wait(isShifted(event, 1)) : undefined;
  };

  /** @param {boolean} asNote */
  #wait(asNote) {
    const { board, input, session } = this.game;
    const cell = settings.fast_input ? undefined : board.cells[input.selected];
    cell?.toggleAttribute("data-typing", true);
    this.#waiting = { asNote, cell, session, timer: setTimeout(() => this.#settle(), PATIENCE_MS) };
  }

  /** @param {KeyboardEvent} [event] A key that erases or cancels takes the 1 back, and does no more. */
  #settle(event) {
    const isTakenBack = this.#waiting && ["Backspace", "Delete", "Escape"].includes(event?.key ?? "");
    if (isTakenBack) event?.preventDefault();
    this.#write(isTakenBack ? 0 : 1);
  }

  /** @param {number} digit Nothing is written for 0. */
  #write(digit) {
    if (!this.#waiting) return;
    const { asNote, timer, cell, session } = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(timer);
    cell?.removeAttribute("data-typing");
    if (digit && session === this.game.session && this.game.takesInput) this.game.input.pressDigit(digit, asNote);
  }
}

/**
 * From 0 to 6, or -1.
 * @param {KeyboardEvent} event
 */
function secondFigure(event) {
  const isZero = event.key === "0" || /^(Digit|Numpad)0$/.test(event.code);
  const figure = isZero ? 0 : digitOf(event) || -1;
  return figure > 6 || event.ctrlKey || event.metaKey || event.altKey ? -1 : figure;
}
