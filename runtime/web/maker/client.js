// Makes puzzles from a page, without the weight of the generator until it is needed.

import { load } from "../shared/load.js";

/** @returns {Promise<ReturnType<typeof import("../entries/maker.js").startMaker>>} */
export const startMaker = async () => (await load("maker")).startMaker();

/** @type {ReturnType<typeof startMaker> | undefined} */
let shared;

/**
 * The puzzle with this name, from a worker that the page shares.
 * @param {string} name Such as `hard-004217`.
 */
export async function makePuzzle(name) {
  try {
    return await (await (shared ??= startMaker())).make(name);
  } catch (error) {
    shared = undefined;
    throw error;
  }
}
