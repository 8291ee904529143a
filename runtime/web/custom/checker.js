// Reads and checks puzzles from the page, without the weight of the engine until it is needed.

import { load } from "../shared/load.js";

/** @typedef {{ line: string, givens: string, label: string }} Found */
/** @typedef {{ puzzles: Found[], faults: { line: string, fault: string, quoted: string }[] }} Reading */

/**
 * See `Verdict` in src/wasm/custom.rs.
 * @typedef {{ kind: string, rating: string, technique?: string, cells: number[], cell?: number, unit: number, digits: number[] }} Verdict
 */

/** @type {Promise<ReturnType<typeof import("../entries/checker.js").startChecker>> | undefined} */
let worker;

/** @type {(name: string, value: unknown) => Promise<any>} After a failure, the next call starts afresh. */
async function call(name, value) {
  try {
    return await (await (worker ??= load("checker").then((script) => script.startChecker()))).call(name, value);
  } catch (error) {
    worker = undefined;
    throw error;
  }
}

/** @type {(input: Blob) => Promise<Reading>} */
export const readPuzzles = async (input) => call("read", new Uint8Array(await input.arrayBuffer()));

/** @type {(givens: string) => Promise<Verdict>} */
export const checkGrid = (givens) => call("check", givens);
