// Loaded on demand: the solver's tools.

import { requiredStyles } from "../shared/styles.js";
import { Tools } from "../tools/tools.js";

const styled = requiredStyles("tools.css");
/** @type {Tools | undefined} */
let tools;

/** @param {import("../game/game.js").Game} game */
export async function start(game) {
  await styled();
  return (tools ??= new Tools(game));
}
