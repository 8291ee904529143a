// Loaded by the book maker: makes a book in a worker, with the Rust and the font of the command.

import source from "#worker/book/worker.js";
import { startWorker } from "../shared/worker.js";

/** @param {(share: number) => void} onProgress Hears how far a PDF has got. */
export const startBindery = (onProgress) => startWorker(source, onProgress);
