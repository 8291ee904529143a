// Loaded on demand: makes numbered puzzles in a worker.

import source from "#worker/maker/worker.js";
import { load, onDemand } from "../shared/load.js";
import { nameParts } from "../shared/puzzle.js";
import { startWorker } from "../shared/worker.js";

/** A generator on a thread of its own, and on a second once it is asked for a large grid. */
export function startMaker() {
  const { call } = startWorker(source);
  const withWide = onDemand(async () => /** @type {typeof import("./wide.js")} */ (await load("wide")).startMaker());
  return {
    /** @type {(name: string) => Promise<import("../shared/puzzle.js").Puzzle & { solution: string, rating: string }>} */
    async make(name) {
      const puzzle = (await call("make", name)) ?? (await withWide((wide) => wide.call("make", name)));
      if (!puzzle) throw new Error(`"${name}" is not a puzzle's name`);
      const { kind, level } = nameParts(puzzle.id) ?? {};
      return { ...puzzle, kind, level };
    },
  };
}
