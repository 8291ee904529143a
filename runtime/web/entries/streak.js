// Loaded on demand: counts a day's puzzle on whichever page it is finished, and shows the streak on the home page.

import init from "#wasm/daily";
import packed from "#wasm-bytes/daily";
import { drawBadge } from "../daily/badge.js";
import { watchDate } from "../daily/days.js";
import { readDiary, watchDiary } from "../daily/diary.js";
import { game } from "../pages/start.js";
import { loadStyles } from "../shared/styles.js";
import { startWasm } from "../shared/wasm.js";

const running = startWasm(init, packed);
const isStyled = game.root.dataset.kind === "home" && loadStyles("daily.css");

export async function keepStreak() {
  await running;
  const diary = readDiary();
  if (await isStyled) drawBadge(diary);
}

if (isStyled) {
  watchDate(keepStreak);
  watchDiary(keepStreak);
}
