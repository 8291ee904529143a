// The wait for a numbered puzzle, on the pages that make theirs in the browser.

import { makePuzzle } from "../maker/client.js";

/** A puzzle that comes sooner than this needs no word about the wait. */
const MOMENT_MS = 150;

/**
 * Makes a puzzle, and covers the board if that takes a while. Gives nothing if the generator did not load.
 * @param {import("../game/game.js").Game} game
 * @param {string} name
 * @param {() => boolean} isWanted Once the player has asked for another, the board is left alone.
 * @param {() => void} [onSlow]
 */
export async function makeWhileCovered(game, name, isWanted, onSlow) {
  /** @param {boolean} working */
  function cover(working) {
    if (!isWanted()) return;
    game.working = working;
    game.draw();
    if (working) onSlow?.();
  }

  const slow = setTimeout(cover, MOMENT_MS, true);
  const puzzle = await makePuzzle(name).catch(() => cover(false));
  clearTimeout(slow);
  return puzzle;
}
