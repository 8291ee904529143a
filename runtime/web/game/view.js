// Reads the numbers that `Table::view` writes in src/wasm/game.rs.

/** @typedef {ReturnType<typeof readView>} View */
/** @typedef {View["cells"][number]} CellView */

/** @param {Int32Array} values */
export function readView(values) {
  let read = 0;
  const number = () => values[read++];
  const flag = () => number() === 1;
  return {
    cells: Array.from({ length: 81 }, () => ({
      digit: number(),
      answer: number(),
      notes: number(),
      given: flag(),
      wrong: flag(),
      conflict: flag(),
      completed: flag(),
    })),
    remaining: Array.from({ length: 9 }, number),
    savedMilliseconds: number(),
    /** -1 while it is a secret, as is `mistakes`. */
    score: number(),
    mistakes: number(),
    hints: number(),
    savedPaused: flag(),
    finished: flag(),
    fullButWrong: flag(),
    assisted: flag(),
    canUndo: flag(),
    canRedo: flag(),
  };
}

/**
 * One digit of each cell, as the 81 characters of a grid.
 * @param {View} view
 * @param {(cell: CellView) => number} digitOf
 */
export const gridText = (view, digitOf) => view.cells.map((cell) => digitOf(cell) || ".").join("");

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} notes Bit 0 stands for a 1. */
export const notedDigits = (notes) => DIGITS.filter((digit) => (notes >> (digit - 1)) & 1);
