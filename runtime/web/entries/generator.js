// The generator page. The game loads it there, so that a template of an owner's need not.

import init from "#wasm/number";
import packed from "#wasm-bytes/number";
import { openGenerator as openPage } from "../generator/page.js";
import { shared } from "../shared/site.js";
import { startWasm } from "../shared/wasm.js";

// They are a table apart so that other pages need not load them.
Object.assign(shared.strings.notices, shared.strings.position_notices);

/** @param {import("../game/game.js").Game} game */
export async function openGenerator(game) {
  await startWasm(init, packed);
  openPage(game);
}
