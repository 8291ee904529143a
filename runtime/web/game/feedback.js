// Answers a move with words, a sound and an effect. It knows only what the view reveals.

import { announce } from "../shared/notices.js";
import { text } from "../shared/strings.js";
import { cellName } from "./board.js";
import { playSound } from "./sound.js";

/** @typedef {import("./view.js").View} View */

/** @type {(view: View, holds: (cell: import("./view.js").CellView, index: number) => boolean) => number[]} */
const cellsWhere = (view, holds) => view.cells.flatMap((cell, index) => (holds(cell, index) ? [index] : []));

/** @param {import("./view.js").CellView} [cell] */
const marksOf = (cell) => [cell?.notes, cell?.box_notes, cell?.colour].join();

/**
 * The cell whose digit a move changed, or else the only one whose marks it changed, or -1.
 * @type {(before: View, after: View, ofSeveral?: boolean) => number} With `ofSeveral`, the first of those will do.
 */
export function changedCell(before, after, ofSeveral) {
  const written = cellsWhere(after, (cell, index) => cell.digit !== before.cells[index]?.digit);
  if (written.length > 0) return written[0];
  const noted = cellsWhere(after, (cell, index) => marksOf(cell) !== marksOf(before.cells[index]));
  return noted.length === 1 || ofSeveral ? noted[0] : -1;
}

/**
 * @param {import("./board.js").Board} board
 * @param {View} before
 * @param {View} view After the move.
 * @param {number} index The cell that changed, or -1.
 * @param {string} [move] A key of the `announce` strings, for a move that its result does not explain.
 */
export function giveFeedback(board, before, view, index, move) {
  const cell = view.cells[index];
  const isNew = !["undo", "rewind", "back"].includes(move ?? "") && cell?.digit > 0 && cell.digit !== before.cells[index].digit;
  const completed = isNew ? cellsWhere(view, (other) => other.completed) : [];
  const words = [move && text(`announce.${move}`), cell && `${cellName(cell, index, board.look, board.marker)}.`];
  announce([...words, completed.length && (board.look.completed ?? text("announce.area"))].filter(Boolean).join(" "));

  if (view.finished) {
    board.play("glow", [...view.cells.keys()], index);
    playSound("finish");
  } else if (!isNew) {
    playSound("note");
  } else if (cell.wrong || cell.conflict) {
    board.play("shake", [index]);
    playSound("mistake");
  } else if (completed.length > 0) {
    board.play("glow", completed, index);
    playSound("area");
  } else {
    board.play("land", [index]);
    playSound("digit");
  }
}
