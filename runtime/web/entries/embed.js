// The game in a frame on another site. It loads after the game, and drives it.

import init from "#wasm/daily";
import packed from "#wasm-bytes/daily";
import { openEmbed } from "../embed/page.js";
import { game, started } from "../pages/start.js";
import { shared } from "../shared/site.js";
import { startWasm } from "../shared/wasm.js";

Object.assign(shared.strings.notices, { unknown_puzzle: shared.strings.embed.unknown, storage_blocked: shared.strings.embed.not_saved });

started.then(async (works) => {
  if (!works) return;
  await startWasm(init, packed);
  openEmbed(game);
});
