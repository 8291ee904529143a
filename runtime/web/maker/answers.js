// What a generator's worker answers: the puzzle with a name, or nothing if it does not make that one.

import { answerCalls } from "../shared/worker.js";

/** @type {(ready: Promise<unknown>, make: typeof import("#wasm/maker").make) => void} */
export function answerMaking(ready, make) {
  answerCalls(ready, {
    /** @param {string} name */
    make(name) {
      const [id, rules, givens, solution, rating, technique, fallback] = make(name)?.split(" ") ?? [];
      return id && { id, ...(rules && { rules }), givens, solution, rating, technique: technique || null, is_fallback: Boolean(fallback) };
    },
  });
}
