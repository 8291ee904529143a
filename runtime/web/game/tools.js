// The game's side of the solver's tools, which load once they are switched on or a game has their marks.

import { changeSettings, settings } from "../saves/settings.js";
import { withScript } from "../shared/with-script.js";

/** @type {import("../tools/tools.js").Tools | undefined} */
let tools;
/** After a failure, only the player's next wish for them tries again. */
let isAskedFor = false;

/** A tool's key brings out the bar, which shows what the digits now do. */
export function showTools() {
  isAskedFor = false;
  if (!settings.more_tools) changeSettings({ more_tools: true });
}

/** @type {(game: import("./game.js").Game, view: import("./view.js").View) => void} Call it after all else is drawn. */
export function drawTools(game, view) {
  if (tools) return tools.draw(view);
  if (isAskedFor || !(settings.more_tools || view.cells.some((cell) => cell.box_notes || cell.colour))) return;
  isAskedFor = true;
  withScript("tools", async (script) => {
    tools = await script.start(game);
    game.draw();
  });
}
