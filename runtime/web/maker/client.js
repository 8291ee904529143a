// Makes puzzles from a page, without the weight of the generator until it is needed.

import { load, onDemand } from "../shared/load.js";

const withMaker = onDemand(async () => /** @type {typeof import("../entries/maker.js")} */ (await load("maker")).startMaker());

/**
 * The puzzle with this name, from a worker that the page shares.
 * @param {string} name Such as `hard-004217`.
 */
export const makePuzzle = (name) => withMaker((maker) => maker.make(name));
