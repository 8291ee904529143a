// Makes a worksheet's puzzles in the background, and keeps them while the choices change.

import { makePuzzle } from "../maker/client.js";

/** @type {Map<string, import("../shared/puzzle.js").Puzzle>} */
let kept = new Map();

/** Enough to keep the worker busy, and few enough that a changed mind wastes little. */
const BATCH = 10;

/**
 * @param {string[]} names
 * @param {import("../shared/latest.js").Wait} wait
 * @param {(made: number) => void} onProgress
 */
export async function supply(names, wait, onProgress) {
  const puzzles = [];
  for (let start = 0; start < names.length; start += BATCH) {
    const batch = await wait(Promise.all(names.slice(start, start + BATCH).map(puzzleNamed)));
    onProgress(puzzles.push(...batch));
  }
  kept = new Map(puzzles.map((puzzle) => [puzzle.id, puzzle]));
  return puzzles;
}

/** @param {string} name */
async function puzzleNamed(name) {
  const puzzle = kept.get(name) ?? (await makePuzzle(name));
  kept.set(name, puzzle);
  return puzzle;
}
