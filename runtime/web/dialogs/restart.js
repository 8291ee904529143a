// Asks before a restart throws moves away.

import { button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { showDialog } from "./dialog.js";

/** @param {import("../game/game.js").Game} game */
export function confirmRestart(game) {
  const keep = button(text("restart.keep"), () => dialog.close());
  const confirm = () => {
    dialog.close();
    game.restart();
  };
  const choices = element("div", { class: "button-row" }, keep, button(text("restart.confirm"), confirm, "button button-primary"));
  const dialog = showDialog(game, text("restart.title"), element("p", {}, text("restart.text")), choices);
  keep.focus();
}
