// A modal dialog over the game. The clock stops while it is open.

import { button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";

/**
 * @param {import("../game/game.js").Game} game
 * @param {string} title
 * @param {(Node | string)[]} contents
 */
export function showDialog(game, title, ...contents) {
  const close = button(text("game.close"), () => dialog.close(), "button button-quiet");
  const heading = element("header", {}, element("h2", { id: "dialog-title" }, title), close);
  const dialog = element("dialog", { "aria-labelledby": "dialog-title" }, element("div", {}, heading, ...contents));
  // The inner element fills the dialog, so only a click on the backdrop lands on the dialog itself.
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  dialog.onclose = () => {
    dialog.remove();
    game.wake();
  };
  game.session?.saveTime();
  document.body.append(dialog);
  dialog.showModal();
  game.draw();
  return dialog;
}
