// Reads, draws and checks puzzles from the page, without the weight of the engine until it is needed.

import { load, onDemand } from "../shared/load.js";
import { requiredStyles } from "../shared/styles.js";

/** @typedef {{ line: string, puzzle: string, label: string }} Found */
/** @typedef {{ puzzles: Found[], faults: { line: string, fault: string, quoted: string }[] }} Reading */
/** @typedef {import("#wasm/custom").Verdict} Verdict */
/** @typedef {import("#wasm/custom").Sketch} Sketch */

const start = async () => /** @type {typeof import("../entries/checker.js")} */ (await load("checker")).startChecker();
const withChecker = onDemand(start);
/** A worker of its own, so that a drawing never waits for a long check. */
const withDrawer = onDemand(start);
const loadBoardStyles = requiredStyles("variants.css");

/** @type {(input: Blob) => Promise<Reading>} */
export async function readPuzzles(input) {
  const bytes = new Uint8Array(await input.arrayBuffer());
  return withChecker((checker) => checker.call("read", bytes));
}

/** @type {(puzzle: string) => Promise<Verdict>} */
export const checkPuzzle = (puzzle) => withChecker((checker) => checker.call("check", puzzle));

/** @type {(name: string, ...values: unknown[]) => Promise<any>} */
const askDrawer = async (name, ...values) => (await Promise.all([withDrawer((drawer) => drawer.call(name, ...values)), loadBoardStyles()]))[0];

/** @type {(rules: string) => Promise<Sketch | null>} Null if the text is not rules. */
export const sketchOf = (rules) => askDrawer("sketch", rules);

/** @type {(rules: string, tool: string, cells: number[], sum?: number) => Promise<Sketch | import("#wasm/custom").Refused | null>} */
export const drawOn = (rules, tool, cells, sum) => askDrawer("draw", rules, tool, cells, sum);
