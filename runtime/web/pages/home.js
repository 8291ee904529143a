// The home page: each level keeps a game of its own, drawn from the catalog in a rotation.

import { draw } from "#wasm/game";
import { puzzleTitle } from "../game/caption.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { nameParts, puzzleName } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { connectLevels, drawLevel } from "./levels.js";
import { withWayBack } from "./way-back.js";

/** @typedef {import("../shared/puzzle.js").Puzzle} Puzzle */

/** @type {(level: string, number: number) => Puzzle} */
function catalogPuzzle(level, number) {
  const [givens, technique, rating, is_fallback] = shared.catalog[level][number - 1];
  const id = puzzleName(level, number, shared.site.catalog_symmetry === "symmetric");
  return { id, givens, technique, rating, is_fallback };
}

/** @param {string} level */
function nextInRotation(level) {
  const key = `rotation:${level}`;
  const [luck] = crypto.getRandomValues(new Uint32Array(1));
  const drawn = () => draw(store.get(key), shared.catalog[level].length, luck);
  if (!drawn()) store.reject(key);
  const rotation = drawn() ?? "";
  store.set(key, rotation);
  return catalogPuzzle(level, Number(rotation.split(/\D/).pop()));
}

/** @param {import("../game/game.js").Game} game */
export function openHome(game) {
  const { levels } = shared.site;
  const saved = store.getObject("home")?.level;
  let level = levels.includes(saved) ? saved : levels[0];

  /** @param {Puzzle} puzzle */
  function begin(puzzle) {
    // The whole puzzle is kept, since a rebuilt catalog may no longer hold it.
    store.setObject(`current:${level}`, puzzle);
    game.play(puzzle, { afresh: true });
  }

  const newGame = () => begin(nextInRotation(level));

  function resume() {
    drawLevel(level);
    const puzzle = /** @type {Puzzle | undefined} */ (store.getObject(`current:${level}`));
    if (!puzzle) return newGame();
    try {
      if (nameParts(puzzle.id)?.level !== level) throw new Error("a puzzle of another level");
      game.play(puzzle);
    } catch {
      store.reject(`current:${level}`);
      newGame();
    }
  }

  const sayWhich = () => game.puzzle && announce(puzzleTitle(game.puzzle));
  connectLevels((chosen) => {
    if (chosen === level) return;
    level = chosen;
    store.setObject("home", { level });
    resume();
    sayWhich();
  });
  for (const button of all("[data-next]")) {
    button.onclick = () => {
      withWayBack(game, newGame, begin);
      sayWhich();
    };
  }
  resume();
}

/**
 * Without wasm there is no game, but each level's puzzles can still be seen and printed.
 * @param {import("../game/game.js").Game} game
 */
export function openStillHome(game) {
  let [level] = shared.site.levels;
  let shown = 0;
  const show = (chosen = level) => {
    drawLevel((level = chosen));
    game.showOnly(catalogPuzzle(level, (shown++ % shared.catalog[level].length) + 1));
  };
  connectLevels(show);
  all("[data-next]").forEach((button) => (button.onclick = () => show()));
  show();
}
