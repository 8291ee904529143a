// A saved game at a glance: a small picture of its board, and how far it has come.

import { element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { timeText } from "../game/clock.js";
import { notedDigits } from "../game/view.js";

/** @typedef {import("#wasm/variants").Glance} Glance */

/** All that a cell can show. */
const LAYERS = /** @type {const} */ (["digits", "notes", "box_notes", "colours"]);

/** @type {(glance: Glance) => number[][]} The digits that each cell has notes of. */
const notesOf = ({ notes, box_notes }) => notes.map((digits, cell) => notedDigits(digits | box_notes[cell]));

/**
 * @param {import("../saves/copies.js").Keeper} keeper
 * @param {Glance} glance
 * @param {Glance | null} [rival] The cells that differ in this one are marked.
 */
export function boardPicture({ symbolsFor }, glance, rival) {
  const { plan, blocks, givens, digits, ruling } = glance;
  const { side, squares } = plan;
  const symbol = symbolsFor(plan.digits);
  const cellAt = new Map(squares.map((square, cell) => [square, cell]));
  /** @type {(square: number) => number | undefined} */
  const blockAt = (square) => blocks[cellAt.get(square) ?? -1];
  const cells = Array.from({ length: side * side }, (_, square) => {
    const cell = cellAt.get(square) ?? -1;
    const digit = digits[cell];
    const classes = {
      given: givens[cell] > 0,
      differs: rival && LAYERS.some((layer) => rival[layer][cell] !== glance[layer][cell]),
      "block-right": square % side < side - 1 && blockAt(square + 1) !== blocks[cell],
      "block-below": square + side < side * side && blockAt(square + side) !== blocks[cell],
    };
    const names = Object.entries(classes).flatMap(([name, holds]) => (holds ? [name] : []));
    return element("span", { class: names.join(" ") }, digit ? symbol(digit) : "");
  });
  const picture = element("div", { class: "glance", "aria-hidden": "true" }, ...cells);
  picture.style.setProperty("--size", String(side));
  // Both have only shapes and digits, so no one's text becomes markup here.
  picture.insertAdjacentHTML("beforeend", ruling + noteDots(notesOf(glance), plan));
  return picture;
}

/**
 * A note is too small to read, so it is a dot in its digit's slot.
 * @type {(notes: number[][], plan: Glance["plan"]) => string}
 */
function noteDots(notes, { digits, side, squares }) {
  const across = digits > 9 ? 4 : 3;
  /** @type {(line: number, slot: number) => number} A cell is one unit wider than it has slots. */
  const at = (line, slot) => Math.floor(line) * (across + 1) + 1 + Math.floor(slot);
  /** @type {(cell: number, slot: number) => string} */
  const dot = (cell, slot) => `M${at(squares[cell] % side, slot % across)} ${at(squares[cell] / side, slot / across)}h0`;
  const dots = notes.flatMap((noted, cell) => noted.map((digit) => dot(cell, digit - 1)));
  return `<svg class="glance-notes" viewBox="0 0 ${at(side, -1)} ${at(side, -1)}"><path d="${dots.join("")}"/></svg>`;
}

/** @param {Glance} glance */
export function progressLines(glance) {
  const { givens, digits, moves, milliseconds, assisted } = glance;
  const empty = givens.filter((given) => !given).length;
  const filled = digits.filter((digit, cell) => digit && !givens[cell]).length;
  const notes = notesOf(glance).flat().length;
  const lines = [
    text("games.filled", { filled, empty }),
    notes > 0 && text("games.notes", { count: notes }),
    text("games.moves", { count: moves, time: timeText(milliseconds) }),
    assisted && text("games.helped"),
  ];
  return lines.flatMap((line) => (line ? [element("small", {}, line)] : []));
}
