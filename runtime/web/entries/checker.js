// Loaded on demand: reads, checks and rates a player's own puzzles in a worker.

import source from "#worker/custom/worker.js";
import { startWorker } from "../shared/worker.js";

export const startChecker = () => startWorker(source);
