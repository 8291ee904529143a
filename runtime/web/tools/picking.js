// A digit that is picked out: every cell where it stands or is noted.

import { columnOf, rowOf } from "../game/board.js";
import { notedDigits } from "../game/view.js";
import { text } from "../shared/strings.js";

/** @typedef {import("../game/view.js").CellView} CellView */

/** @type {(cell: CellView, digit: number) => boolean} */
export const isNoted = ({ notes, box_notes }, digit) => notedDigits(notes | box_notes).includes(digit);

/**
 * The same in words.
 * @type {(cells: CellView[], digit: number, look: import("../game/board.js").Look) => string}
 */
export function pickedWords(cells, digit, { size, squares, say }) {
  /** @type {(key: string, holds: (cell: CellView) => boolean) => string} */
  const sentence = (key, holds) => {
    const found = [...cells.keys()].filter((index) => holds(cells[index]));
    const places = found.map((index) => text("tools.place", { row: rowOf(squares[index], size) + 1, column: columnOf(squares[index], size) + 1 }));
    return text(found.length > 0 ? `tools.${key}` : `tools.${key}_nowhere`, { digit: say(digit), places: places.join(text("tools.separator")) });
  };
  return `${sentence("stands", (cell) => cell.digit === digit)} ${sentence("noted", (cell) => isNoted(cell, digit))}`;
}
