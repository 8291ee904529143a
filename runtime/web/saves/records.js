// Questions about all saved games at once.

import { recordMarks, statistics } from "#wasm/game";
import { nameParts } from "../shared/puzzle.js";
import { store } from "./store.js";

/** @param {string} id */
export const recordKey = (id) => `game:${id}`;

/** @param {string} saved */
export const isStarted = (saved) => Boolean(recordMarks(saved) & 1);

/** @param {string} saved */
const isSolved = (saved) => Boolean(recordMarks(saved) & 2);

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
 * @param {string} level
 */
export function levelStatistics(level) {
  const records = store.entries("game:").filter(([id]) => nameParts(id)?.level === level);
  const [solved, best, average] = statistics(records.map(([, saved]) => `${saved}\n`).join(""));
  return { solved, best, average };
}
