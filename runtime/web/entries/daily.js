// The daily page. It loads after the game, and drives it.

import init from "#wasm/daily";
import packed from "#wasm-bytes/daily";
import { DailyPage } from "../daily/page.js";
import { game, started } from "../pages/start.js";
import { shared } from "../shared/site.js";
import { startWasm } from "../shared/wasm.js";

// They are a table apart so that other pages need not load them.
Object.assign(shared.strings.notices, shared.strings.daily_notices);

started.then(async (works) => {
  if (!works) return;
  await startWasm(init, packed);
  new DailyPage(game).open();
});
