// Reads the view of a game, whose fields are declared in src/wasm/view.rs.

/** @typedef {import("#wasm/game").View} View */
/** @typedef {import("#wasm/game").CellView} CellView */

/** @type {(table: import("#wasm/game").Table, highlightMistakes: boolean) => View} */
export const viewOf = (table, highlightMistakes) => JSON.parse(table.view(highlightMistakes));

/**
 * One digit of each cell, as the text of a grid, in which A to G are 10 to 16.
 * @param {View} view
 * @param {(cell: CellView) => number} digitOf
 */
export const gridText = (view, digitOf) => view.cells.map((cell) => (digitOf(cell) || ".").toString(17)).join("").toUpperCase();

export const DIGITS = [...Array(17).keys()].slice(1);

/** @param {number} notes Bit 0 stands for a 1. */
export const notedDigits = (notes) => DIGITS.filter((digit) => (notes >> (digit - 1)) & 1);
