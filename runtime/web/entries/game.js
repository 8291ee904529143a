// The game, and the marks in lists of puzzles. An owner's script reaches it as `sudokuPress.game`.

import { openHome, openStillHome } from "../pages/home.js";
import { game, started } from "../pages/start.js";
import { marks } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { load } from "../shared/load.js";
import { page } from "../shared/site.js";
import { withScript } from "../shared/with-script.js";

// For the bundle's other scripts. It may change in any release.
export * as resident from "../resident.js";

/**
 * Shows a puzzle in the page's game, resumed if it has a save. Rejects if it is not proper.
 * @param {import("../shared/puzzle.js").Puzzle} puzzle
 */
export async function play(puzzle) {
  const { id, givens, rules } = puzzle ?? {};
  for (const [name, value] of Object.entries({ givens, id, rules: rules ?? "" })) {
    if (typeof value !== "string") throw new TypeError(`play() needs a string as \`${name}\``);
  }
  if (!game) throw new Error("play() needs a page with the game component");
  if (await started) await game.requests.run(() => game.play(puzzle));
  else game.showOnly(puzzle);
}

/** The puzzle on show. */
export const current = () => game?.puzzle;

/** Whether each puzzle is started or solved, by id. */
export const progress = async () => ((await started) ? marks() : /** @type {ReturnType<typeof marks>} */ (new Map()));

// Should it not load, the daily page counts the day at its next visit.
const keepStreak = () => load("streak").then((script) => script.keepStreak(), () => {});
document.addEventListener("sudoku:finished", keepStreak);

const kind = game?.root.dataset.kind;
// These pages are still to ask for their first puzzle, and Print must wait for that too.
if (kind && kind !== "puzzle") game.requests.run(() => new Promise(() => {}));

started.then((works) => {
  if (!works) game?.requests.cancel();
  if (kind === "home") (works ? openHome : openStillHome)(game);
  else if (kind === "generator" && works) game.requests.run(() => withScript("generator", (script) => script.openGenerator(game)).then(Boolean));
  else if (game && page.puzzle) play({ title: all(".game-title")[0]?.textContent || undefined, ...page.puzzle });
  if (kind === "home" && store.entries("streak:")[0]) keepStreak();
});
