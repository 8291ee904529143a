// The game's side of Explain, whose solver and words load when it is first asked for.

import { all } from "../shared/dom.js";
import { load } from "../shared/load.js";
import { notify, withdraw } from "./notices.js";
import { gridText } from "./view.js";

/** @typedef {ReturnType<typeof hostOf>} ExplainHost */

/** @param {import("./game.js").Game} game */
function hostOf(game) {
  return {
    /** Exactly the nine by nine area. */
    board: game.board.area,
    panel: all(".game-panel", game.root)[0],
    state() {
      const { view } = /** @type {import("./session.js").Session} */ (game.session);
      return {
        givens: gridText(view, (cell) => (cell.given ? cell.digit : 0)),
        entries: gridText(view, (cell) => (cell.given ? 0 : cell.digit)),
        solution: gridText(view, (cell) => cell.answer),
        paused: !game.takesInput,
        notes: view.cells.map((cell) => cell.notes),
      };
    },
    consult: () => game.move((table) => table.consult(), "consult"),
    /** @param {{ place?: { cell: number } | null, notes: [number, number][] }} step */
    step: ({ place, notes }) => game.move((table) => table.step(place?.cell ?? -1, Uint32Array.from(notes.flat())), "step"),
    rewind: () => game.move((table) => table.rewind(), "rewind"),
    /** @param {() => void} listener */
    onChange: (listener) => void game.listeners.push(listener),
  };
}

/** @param {import("./game.js").Game} game */
export function explainer(game) {
  const host = hostOf(game);
  return async () => {
    withdraw("not_loaded");
    const script = await load("explain").catch(() => notify("not_loaded"));
    if (game.takesInput) await script?.explain(host);
  };
}
