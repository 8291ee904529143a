// Loaded on demand: the generator and the tutor of the large grids. They share most of their code, so they are one module.

import init, { Tutor } from "#wasm/wide";
import packed from "#wasm-bytes/wide";
import source from "#worker/maker/wide-worker.js";
import { startWasm } from "../shared/wasm.js";
import { startWorker } from "../shared/worker.js";

export const startMaker = () => startWorker(`globalThis.packed="${packed}";${source}`);

export async function startTutor() {
  await startWasm(init, packed);
  return Tutor;
}
