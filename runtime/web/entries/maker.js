// Loaded on demand: makes numbered puzzles in a worker.

import source from "#worker/maker/worker.js";
import { startWorker } from "../shared/worker.js";

/** A generator of its own thread. Start several to use more cores. */
export function startMaker() {
  const { call, stop } = startWorker(source);
  return {
    /** @type {(name: string) => Promise<import("../shared/puzzle.js").Puzzle & { solution: string, rating: string }>} */
    make: (name) => call("make", name),
    stop,
  };
}
