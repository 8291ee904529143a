// What each button does, by its `data-action`.

import { all } from "../shared/dom.js";
import { mention } from "../shared/notices.js";
import { withScript } from "../shared/with-script.js";
import { openDialog } from "./open-dialog.js";
import { connectPad } from "./pad.js";
import { connectSelecting } from "./selecting.js";
import { showTools } from "./tools.js";

/** @typedef {ReturnType<typeof actionsOf>} Actions */

/** @param {import("./game.js").Game} game */
const consult = (game) => game.move((table) => table.consult(), "consult");

/** @param {import("./game.js").Game} game */
export function actionsOf(game) {
  const { input } = game;
  /** @type {(action: () => unknown) => () => unknown} */
  const inPlay = (action) => () => game.takesInput && action();
  /** @param {() => unknown} action */
  const withTools = (action) =>
    inPlay(() => {
      showTools();
      action();
    });
  return {
    undo: () => game.move((table) => table.undo(), "undo"),
    redo: () => game.move((table) => table.redo(), "redo"),
    fill: () => game.move((table) => table.fillNotes(), "fill"),
    hint: () => game.move((table) => table.hint(input.selected), "hint"),
    checkpoint: () => game.move((table) => table.checkpoint()) && mention("checkpoint"),
    // On a phone the button is below the board.
    back: () => game.move((table) => table.back(), "back") && game.board.cells[0].scrollIntoView({ block: "center" }),
    finish: inPlay(() => {
      if (game.move((table) => table.finish(), "finish")) return;
      // To learn that much is help too.
      consult(game);
      mention("not_singles");
    }),
    erase: inPlay(() => input.pressDigit(0)),
    notes: inPlay(() => input.togglePen("notes")),
    digitPen: inPlay(() => input.takePen("digits")),
    notePen: inPlay(() => input.takePen("notes")),
    boxNotePen: withTools(() => input.takePen("box_notes")),
    colourPen: withTools(() => input.takePen("colours")),
    pick: withTools(() => input.togglePen("pick")),
    gather: withTools(() => input.toggleGathering()),
    fast: inPlay(() => input.toggleFastInput()),
    explain: inPlay(() => withScript("explain", (script) => script.explain(game))),
    pause: () => game.togglePause(),
    retry: () => location.reload(),
    restart: () => (game.hasProgress() ? openDialog(game, "restart") : game.restart()),
    games: () => openDialog(game, "games"),
    statistics: () => openDialog(game, "statistics"),
    settings: () => openDialog(game, "settings"),
    picture: () => openDialog(game, "picture"),
  };
}

/**
 * @param {import("./game.js").Game} game
 * @param {Record<string, () => unknown>} actions
 */
export function connectPointer(game, actions) {
  const { root } = game;
  for (const button of all("[data-action]", root)) {
    button.addEventListener("click", () => actions[button.dataset.action ?? ""]?.());
  }
  connectPad(game);
  connectSelecting(game);
  for (const answer of all("details.answer")) {
    answer.addEventListener("toggle", () => answer.hasAttribute("open") && consult(game));
    // A new attempt, begun here or in another tab, is not helped, and so must not have the answer in view.
    game.listeners.push(() => game.session?.view.assisted || game.session?.view.finished || answer.removeAttribute("open"));
  }
  // A click on the pad leaves the focus on the board, so that mouse and keys can be mixed.
  all(".game-controls", root)[0].addEventListener("mousedown", (event) => event.preventDefault());
}
