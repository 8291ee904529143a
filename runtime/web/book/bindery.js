// The page's side of the worker that makes books. After a failure or a stop, the next call starts another.

import { loadScript, onDemand } from "../shared/load.js";
import { page, shared } from "../shared/site.js";
import { Refusal } from "./faults.js";

/** @typedef {import("./faults.js").Fault} Fault */

/**
 * A book that is laid out.
 * @typedef {object} Layout
 * @property {number} puzzles
 * @property {number} pages
 * @property {number} firstPuzzlePage Its index.
 * @property {number | null} spine In millimetres.
 * @property {Fault | null} refusal Why its printer would not bind it.
 * @property {Fault[]} warnings
 * @property {string | null} cover As markup.
 * @property {Fault | null} coverFault Why it has none.
 */

const withScript = onDemand(async () => {
  await loadScript(page.bindery);
  return /** @type {typeof import("../entries/bindery.js")} */ (shared.bindery);
});

export class Bindery {
  /** @type {{ worker: Promise<ReturnType<typeof import("../entries/bindery.js").startBindery>>, files: Map<string, Uint8Array> } | undefined} */
  #running;

  /** @param {(share: number) => void} onProgress Hears how far a PDF has got. */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /**
   * One of the `steps` of `worker.js`. A fault of the book rejects with a {@link Refusal}.
   * @type {(name: string, ...values: unknown[]) => Promise<any>}
   */
  async call(name, ...values) {
    const running = this.#start();
    try {
      const { value, fault } = await (await running.worker).call("step", name, values);
      if (fault) throw new Refusal([fault]);
      return value;
    } catch (error) {
      if (!(error instanceof Refusal) && running === this.#running) this.stop();
      throw error;
    }
  }

  /**
   * Hands over those that the worker lacks.
   * @param {Map<string, Uint8Array>} files
   */
  hold(files) {
    const held = this.#start().files;
    const lacking = [...files].filter(([name, bytes]) => held.get(name) !== bytes);
    lacking.forEach(([name, bytes]) => held.set(name, bytes));
    return Promise.all(lacking.map((file) => this.call("hold", ...file)));
  }

  /** Ends its work at once, even within a puzzle or a PDF. */
  stop() {
    this.#running?.worker.then((worker) => worker.stop("stopped")).catch(() => {});
    this.#running = undefined;
  }

  #start() {
    return (this.#running ??= { worker: withScript((script) => script.startBindery(this.onProgress)), files: new Map() });
  }
}
