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
  const { blocks, givens, digits, ruling } = glance;
  const size = Math.sqrt(digits.length);
  const symbol = symbolsFor(size);
  const cells = digits.map((digit, cell) => {
    const classes = {
      given: givens[cell] > 0,
      differs: rival && LAYERS.some((layer) => rival[layer][cell] !== glance[layer][cell]),
      "block-right": cell % size < size - 1 && blocks[cell + 1] !== blocks[cell],
      "block-below": cell + size < digits.length && blocks[cell + size] !== blocks[cell],
    };
    const names = Object.entries(classes).flatMap(([name, holds]) => (holds ? [name] : []));
    return element("span", { class: names.join(" ") }, digit ? symbol(digit) : "");
  });
  const picture = element("div", { class: "glance", "aria-hidden": "true" }, ...cells);
  picture.style.setProperty("--size", String(size));
  // Both have only shapes and digits, so no one's text becomes markup here.
  picture.insertAdjacentHTML("beforeend", ruling + noteDots(notesOf(glance), size));
  return picture;
}

/**
 * A note is too small to read, so it is a dot in its digit's slot. A cell is 4 units wide.
 * @type {(notes: number[][], size: number) => string}
 */
function noteDots(notes, size) {
  /** @type {(cell: number, slot: number) => string} */
  const dot = (cell, slot) => `M${(cell % size) * 4 + 1 + (slot % 3)} ${Math.floor(cell / size) * 4 + 1 + Math.floor(slot / 3)}h0`;
  const dots = notes.flatMap((digits, cell) => digits.map((digit) => dot(cell, digit - 1)));
  return `<svg class="glance-notes" viewBox="0 0 ${size * 4} ${size * 4}"><path d="${dots.join("")}"/></svg>`;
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
