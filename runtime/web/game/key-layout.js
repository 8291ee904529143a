// What keys mean on a grid, in the game and in the editor alike.

import { columnOf, rowOf } from "./board.js";

/** @type {Record<string, (cell: number) => number>} Arrows stop at the edge. */
export const STEPS = {
  ArrowLeft: (cell) => (columnOf(cell) > 0 ? cell - 1 : cell),
  ArrowRight: (cell) => (columnOf(cell) < 8 ? cell + 1 : cell),
  ArrowUp: (cell) => (rowOf(cell) > 0 ? cell - 9 : cell),
  ArrowDown: (cell) => (rowOf(cell) < 8 ? cell + 9 : cell),
  Home: (cell) => rowOf(cell) * 9,
  End: (cell) => rowOf(cell) * 9 + 8,
};

/**
 * From 1 to 9, or 0. On AZERTY the digit keys give signs unless Shift is down, so a key's place counts too.
 * @param {KeyboardEvent} event
 */
export const digitOf = ({ key, code }) => Number(/^[1-9]$/.test(key) ? key : (/^Digit([1-9])$/.exec(code)?.[1] ?? 0));
