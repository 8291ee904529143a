// Asks the tutor about the board, and lays its advice out as one stage a press.

import { advise } from "#wasm/tutor";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";

/** @typedef {import("../game/explain.js").ExplainHost} Host */
/** @typedef {import("#wasm/tutor").Explanation} Explanation */

/**
 * @typedef {object} Stage
 * @property {string} words
 * @property {string} [technique] Its name in data, once it is revealed.
 * @property {string} [drawing] SVG to lay over the board.
 * @property {boolean} [drawsNotes] The drawing has candidates of its own.
 * @property {string} [next] What the next press does.
 */

/**
 * @typedef {object} Advice
 * @property {string} subject The same for as long as the advice is about the same thing.
 * @property {Stage[]} stages
 * @property {() => void} [apply] Follows the last stage. Advice without it is no hint.
 * @property {string} [shortcut] The label of a button that applies it from an earlier stage.
 */

/** @type {Record<string, (found: Explanation, host: Host) => Omit<Advice, "subject">>} */
const LAYOUTS = {
  step(found, host) {
    const { technique, pointer, pointerDrawing: drawing, reasoning, reasoningDrawing } = found;
    return {
      stages: [
        { words: pointer, drawing, next: text("explain.which_technique") },
        { words: pointer, drawing, technique, next: text("explain.why") },
        { words: reasoning, drawing: reasoningDrawing, drawsNotes: true, technique, next: text("explain.apply") },
      ],
      apply: applier(found, host),
    };
  },
  wrong_entries: ({ pointer: cells, pointerDrawing: drawing }, host) => ({
    stages: [
      { words: text("explain.wrong_entry"), next: text("explain.show_where") },
      { words: text("explain.wrong_entry_at", { cells }), drawing, next: text("explain.rewind") },
    ],
    apply: host.rewind,
    shortcut: text("explain.rewind"),
  }),
  wrong_notes: (found, host) => ({
    stages: [
      { words: text("explain.wrong_notes"), next: text("explain.show_where") },
      {
        words: text("explain.wrong_notes_at", { cells: found.pointer }),
        drawing: found.pointerDrawing,
        next: text("explain.mend_notes"),
      },
    ],
    apply: applier(found, host),
  }),
  nothing: () => ({ stages: [{ words: text("explain.nothing") }] }),
};

/**
 * @param {Explanation} found
 * @param {Host} host
 */
function applier({ place, notes: flat }, host) {
  /** @type {[number, number][]} */
  const notes = Array.from({ length: flat.length / 2 }, (_, n) => [flat[2 * n], flat[2 * n + 1]]);
  return () => host.step({ place: place === undefined ? null : { cell: place }, notes });
}

/**
 * @param {Host} host
 * @param {number[]} notesWhenAsked
 * @returns {Advice}
 */
export function adviceFor(host, notesWhenAsked) {
  const { givens, entries, solution, notes } = host.state();
  const digits = [...givens].map((given, cell) => (given === "." ? entries[cell] : given)).join("");
  const phrases = Object.entries(shared.strings.steps).flat();
  const found = advise(digits, solution, Uint16Array.from(notes), Uint16Array.from(notesWhenAsked), phrases);
  if (!found) throw new Error("the tutor could not read the board");
  const subject = [digits, found.kind, found.technique, found.pointer].join();
  const advice = { subject, ...LAYOUTS[found.kind](found, host) };
  found.free();
  return advice;
}
