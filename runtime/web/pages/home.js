// The home page, and those under `play/`: each track keeps a game of its own, drawn from the catalog in a rotation.

import { draw } from "#wasm/game";
import { puzzleTitle } from "../game/caption.js";
import { trackIn } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { announce, notify, withdraw } from "../shared/notices.js";
import { nameParts, puzzleName, trackParts } from "../shared/puzzle.js";
import { page, shared } from "../shared/site.js";
import { connectLevels, drawLevel } from "./levels.js";
import { makeWhileCovered } from "./making.js";
import { addressedTrack, leaveFor, openingTrack, rememberTrack, shownHere } from "./opening.js";
import { withWayBack } from "./way-back.js";

/** @typedef {import("../shared/puzzle.js").Puzzle} Puzzle */

/** @type {(track: string, number: number) => string} */
const catalogName = (track, number) => puzzleName(track, number, shared.site.catalog_symmetry === "symmetric");

/** @type {(track: string) => number} The page has the puzzles of the level buttons, and of other tracks just a count. */
const catalogSize = (track) => shared.catalog[track].length ?? shared.catalog[track];

/** @param {string} packed Givens as `packed` in site/load/assets/scripts.rs writes them. */
const unpacked = (packed) =>
  packed.replace(/./g, (character) => {
    const code = character.charCodeAt(0) - 35;
    return ".".repeat(code / 10) + (code % 10 || ".");
  });

/** @type {(track: string, number: number) => Puzzle | undefined} */
function readyPuzzle(track, number) {
  const [packed, technique, rating, is_fallback, rules] = shared.catalog[track][number - 1] ?? [];
  const givens = packed && unpacked(packed);
  return givens && { id: catalogName(track, number), ...trackParts(track), rules, givens, technique, rating, is_fallback };
}

/** @param {string} track */
function nextInRotation(track) {
  const key = `rotation:${track}`;
  const [luck] = crypto.getRandomValues(new Uint32Array(1));
  const drawn = () => draw(store.get(key), catalogSize(track), luck);
  if (!drawn()) store.reject(key);
  const rotation = drawn() ?? "";
  store.set(key, rotation);
  return Number(rotation.split(/\D/).pop());
}

/** @param {Puzzle} [puzzle] */
const trackOfPuzzle = (puzzle) => puzzle && trackIn(puzzle.id);

/** @type {(track: string, shown?: Puzzle) => number} Never that of the puzzle on show. */
function nextNumber(track, shown) {
  const last = shown && trackOfPuzzle(shown) === track ? Number(nameParts(shown.id)?.number) : 0;
  // A catalog of one has no other, so the generator goes on from it.
  if (catalogSize(track) < 2) return (last % 999_999) + 1;
  // Another tab may have moved the rotation on.
  const number = nextInRotation(track);
  return number === last ? nextInRotation(track) : number;
}

/** @param {import("../game/game.js").Game} game */
export function openHome(game) {
  const reloaded = shownHere();
  let track = trackOfPuzzle(reloaded) ?? openingTrack();
  let wishes = 0;

  /** @param {Puzzle} puzzle */
  function begin(puzzle) {
    // The whole puzzle is kept, since a rebuilt catalog may no longer hold it.
    store.setObject(`current:${track}`, puzzle);
    return game.play(puzzle, { afresh: true });
  }

  /** @param {() => boolean} isWanted */
  async function newGame(isWanted) {
    const number = nextNumber(track, game.puzzle);
    const puzzle = readyPuzzle(track, number) ?? (await makeWhileCovered(game, catalogName(track, number), isWanted));
    if (!isWanted()) return;
    if (puzzle) await begin(puzzle);
    else notify("not_loaded");
  }

  /** @param {() => boolean} isWanted */
  async function resume(isWanted) {
    const key = `current:${track}`;
    const puzzle = /** @type {Puzzle | undefined} */ (store.getObject(key));
    try {
      if (puzzle && trackOfPuzzle(puzzle) !== track) throw new Error("a puzzle of another track");
      if (puzzle) return await game.play(puzzle);
    } catch {
      store.reject(key);
    }
    return isWanted() && newGame(isWanted);
  }

  /**
   * Starts a game in `track`. A puzzle that is slow to come must not replace one asked for later.
   * @param {(isWanted: () => boolean) => Promise<unknown>} start
   */
  async function ask(start) {
    const [wish, isChange] = [++wishes, game.puzzle];
    withdraw("not_loaded");
    drawLevel(track);
    await start(() => wish === wishes);
    if (wish !== wishes || !game.puzzle) return;
    // If what it needed did not load, the game before it is still on show.
    drawLevel((track = trackOfPuzzle(game.puzzle) ?? track));
    history.replaceState({ puzzle: game.puzzle }, "");
    if (isChange) announce(puzzleTitle(game.puzzle));
  }

  /** @param {string} [chosen] */
  function choose(chosen) {
    if (!chosen || (chosen === track && game.puzzle) || leaveFor(chosen)) return;
    rememberTrack((track = chosen));
    ask(resume);
  }

  /** @param {Puzzle} left */
  function goBack(left) {
    rememberTrack((track = trackOfPuzzle(left) ?? track));
    ask(() => begin(left));
  }

  connectLevels(choose);
  addEventListener("hashchange", () => choose(addressedTrack()));
  for (const button of all("[data-next]")) button.onclick = () => withWayBack(game, () => ask(newGame), goBack);
  if (addressedTrack()) rememberTrack(track);
  ask((isWanted) => (reloaded ? game.play(reloaded).catch(() => resume(isWanted)) : resume(isWanted)));
}

/**
 * Without wasm there is no game, but the puzzles that came with the page can still be seen and printed.
 * @param {import("../game/game.js").Game} game
 */
export function openStillHome(game) {
  let track = page.opening?.track ?? shared.site.levels[0];
  let shown = 0;
  const show = (chosen = track) => {
    if (leaveFor(chosen)) return;
    const puzzle = readyPuzzle(chosen, (shown++ % catalogSize(chosen)) + 1) ?? page.puzzle;
    drawLevel((track = trackOfPuzzle(puzzle) ?? chosen));
    game.showOnly(puzzle);
  };
  connectLevels(show);
  all("[data-next]").forEach((button) => (button.onclick = () => show()));
  show();
}
