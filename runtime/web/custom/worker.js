// The reader, the drawing tools and the rater, inside their worker.

import init, { check, draw, readAll, sketch } from "#wasm/custom";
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
      const [line, puzzle, fault, words] = texts.slice(at, at + 4);
      if (puzzle) reading.puzzles.push({ line, puzzle, label: words });
      else reading.faults.push({ line, fault, quoted: words });
    }
    return reading;
  },

  /** @param {string} puzzle */
  check(puzzle) {
    const verdict = check(puzzle);
    if (!verdict) throw new Error(`"${puzzle}" is not a puzzle`);
    return JSON.parse(verdict);
  },

  /** @param {string} rules */
  sketch: (rules) => JSON.parse(sketch(rules) ?? "null"),

  /** @type {(rules: string, tool: string, cells: number[], sum?: number) => unknown} */
  draw: (rules, tool, cells, sum) => JSON.parse(draw(rules, tool, Uint32Array.from(cells), sum) ?? "null"),
});
