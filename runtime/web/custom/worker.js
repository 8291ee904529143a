// The reader and the rater, inside their worker.

import init, { check, readAll } from "#wasm/custom";
import packed from "#wasm-bytes/custom";
import { fileText } from "../shared/file-text.js";
import { startWasm } from "../shared/wasm.js";
import { answerCalls } from "../shared/worker.js";

answerCalls(startWasm(init, packed), {
  /** @type {(bytes: Uint8Array) => import("./checker.js").Reading} */
  read(bytes) {
    const texts = readAll(fileText(bytes, { dropsCutEnd: true }));
    /** @type {import("./checker.js").Reading} */
    const reading = { puzzles: [], faults: [] };
    for (let at = 0; at < texts.length; at += 4) {
      const [line, givens, fault, words] = texts.slice(at, at + 4);
      if (givens) reading.puzzles.push({ line, givens, label: words });
      else reading.faults.push({ line, fault, quoted: words });
    }
    return reading;
  },

  /** @type {(givens: string) => import("./checker.js").Verdict} */
  check(givens) {
    const verdict = check(givens);
    if (!verdict) throw new Error(`"${givens}" is not a grid`);
    const { kind, rating, level, technique, cells, cell, unit, digits } = verdict;
    verdict.free();
    return { kind, rating, level, technique, cells: [...cells], cell, unit, digits: [...digits] };
  },
});
