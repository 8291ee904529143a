// A page's request for the puzzle that its game shows next. The latest wins, and printing waits for it.

import { announce, withdraw } from "../shared/notices.js";
import { text } from "../shared/strings.js";

/** A puzzle that comes sooner than this needs no word about the wait. */
const MOMENT_MS = 150;

/**
 * Finds a puzzle and plays it. Gives whether it did, and rejects if something that it needs did not load.
 * @typedef {(wait: import("../shared/latest.js").Wait) => Promise<boolean | undefined>} Dealing
 */

/**
 * Covers the board if `deal` takes a while, and tells the player if it fails.
 * Gives whether the puzzle came, or nothing if a later request overtook it.
 * @param {import("../game/game.js").Game} game
 * @param {Dealing} deal
 */
export function requestPuzzle(game, deal) {
  /** @param {boolean} working */
  function cover(working) {
    if (working === game.working) return;
    game.working = working;
    game.draw();
    if (working) announce(text("generator.working"));
  }

  withdraw("not_loaded");
  return game.requests.run(async (wait, signal) => {
    const slow = setTimeout(() => signal.aborted || cover(true), MOMENT_MS);
    const came = await wait(deal(wait)).catch(() => game.fail());
    clearTimeout(slow);
    cover(false);
    return Boolean(came);
  });
}
