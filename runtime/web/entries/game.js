// The game, and the marks in lists of puzzles. An owner's script reaches it as `sudokuPress.game`.

import { openHome, openStillHome } from "../pages/home.js";
import { game, started } from "../pages/start.js";
import { marks } from "../saves/records.js";
import { all } from "../shared/dom.js";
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
  if (await started) await game.play(puzzle);
  else game.showOnly(puzzle);
}

/** The puzzle on show. */
export const current = () => game?.puzzle;

/** Whether each puzzle is started or solved, by id. */
export const progress = async () => ((await started) ? marks() : /** @type {ReturnType<typeof marks>} */ (new Map()));

started.then((works) => {
  if (game?.root.dataset.kind === "home") (works ? openHome : openStillHome)(game);
  else if (game?.root.dataset.kind === "generator" && works) withScript("generator", (script) => script.openGenerator(game));
  else if (game && page.puzzle) play({ title: all(".game-title")[0]?.textContent || undefined, ...page.puzzle });
});
