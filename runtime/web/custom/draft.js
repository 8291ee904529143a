// What the editor holds: the digits, and a sketch of any rules beyond the classic ones.

import { EMPTY_GRID, partsOf, puzzleOf } from "./address.js";
import { sketchOf } from "./checker.js";

/** @typedef {{ givens: string, sketch?: import("./checker.js").Sketch }} Draft */

/** @type {import("#wasm/custom").Plan} */
const CLASSIC_PLAN = { digits: 9, side: 9, squares: [...Array(81).keys()], corners: [[0, 0]] };

/** @type {Draft} */
export const EMPTY_DRAFT = { givens: EMPTY_GRID };

/** @param {Draft} draft */
export const planOf = ({ sketch }) => sketch?.layout.plan ?? CLASSIC_PLAN;

/** @param {Draft} draft */
export const textOf = ({ givens, sketch }) => puzzleOf(givens, sketch?.rules);

/** @type {(draft: Draft) => boolean} Only a 9×9 grid can be drawn on. */
export const takesRules = (draft) => planOf(draft).side === CLASSIC_PLAN.side;

/** @type {(draft: Draft) => Draft} Its size, and nothing else. */
export const emptied = (draft) => (takesRules(draft) ? EMPTY_DRAFT : { ...draft, givens: ".".repeat(draft.givens.length) });

/** @type {(character: string) => number} With 0 for an empty cell. */
export const digitIn = (character) => parseInt(character, 17) || 0;

/**
 * Nothing, if the puzzle's cells or rules are damaged. With no cells at all it is an empty grid.
 * It rejects if the checker, which a classic puzzle does not need, fails to load.
 * @type {(puzzle: string) => Promise<Draft | undefined>}
 */
export async function draftOf(puzzle) {
  const { givens, rules } = partsOf(puzzle);
  const sketch = rules ? await sketchOf(rules) : undefined;
  if (sketch === null) return undefined;
  const { squares, digits } = planOf({ givens, sketch });
  const cells = givens || ".".repeat(squares.length);
  return cells.length === squares.length && [...cells].every((cell) => digitIn(cell) <= digits) ? { givens: cells, sketch } : undefined;
}
