// Questions about all saved games at once.

import { recordMarks, statistics } from "#wasm/game";
import { nameParts, trackOf } from "../shared/puzzle.js";
import { store } from "./store.js";

/** @param {string} id */
export const recordKey = (id) => `game:${id}`;

/** @param {string} saved */
export const isStarted = (saved) => Boolean(recordMarks(saved) & 1);

/** @param {string} saved */
const isSolved = (saved) => Boolean(recordMarks(saved) & 2);

/** @param {string} saved */
export const isVariant = (saved) => Boolean(recordMarks(saved) & 4);

/**
 * The kind and level that a puzzle counts for, if it has a number.
 * @param {string} id
 */
export function trackIn(id) {
  const parts = nameParts(id);
  return parts && trackOf(parts);
}

/**
 * Keeps what the list of games needs beyond the save. The site's own words are never among it, since
 * all languages share the saves: a title is kept only if it is an owner's script that gave it.
 * @type {(puzzle: import("../shared/puzzle.js").Puzzle, isInProgress: boolean) => void}
 */
export function listGame({ id, title, listed }, isInProgress) {
  if (store.newer.has(recordKey(id))) return;
  if (isInProgress) store.setObject(`played:${id}`, { ...(listed ?? (nameParts(id) ? {} : { title })), at: Date.now() });
  else store.set(`played:${id}`, "");
}

/** The state of each puzzle that has one, by id. A puzzle once solved stays solved. */
export function marks() {
  /** @type {Map<string, "started" | "solved">} */
  const states = new Map();
  for (const [id, saved] of store.entries("game:")) {
    if (isSolved(saved)) states.set(id, "solved");
    else if (isStarted(saved)) states.set(id, "started");
  }
  return states;
}

/**
 * Times are in milliseconds, or -1 if there is none yet.
 * @param {string} track
 */
export function trackStatistics(track) {
  const records = store.entries("game:").filter(([id]) => trackIn(id) === track);
  const [solved, best, average] = statistics(records.map(([, saved]) => `${saved}\n`).join(""));
  return { solved, best, average };
}
