// Draws the grid, for the eye and for screen readers.

import { all, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { notedDigits } from "./view.js";

/** @typedef {Pick<import("./view.js").CellView, "digit" | "given"> & Partial<import("./view.js").CellView>} Shown */

/** @type {(cell: number) => number} */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @type {(cell: number) => number} */
export const columnOf = (cell) => cell % 9;
/** @type {(cell: number) => number} */
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

export class Board {
  /** @type {string[]} Each cell's name when it was last drawn, so that a move redraws only what it changed. */
  #drawn = [];

  /** @param {HTMLElement} area */
  constructor(area) {
    this.area = area;
    this.grid = all("table", area)[0];
    this.cells = all("td", area);
    this.grid.setAttribute("role", "grid");
    all("tr", area).forEach((row) => row.setAttribute("role", "row"));
    this.cells.forEach((cell) => cell.setAttribute("role", "gridcell"));
  }

  /**
   * @param {Shown[]} cells
   * @param {number} selected A cell, or -1.
   * @param {number} litDigit A digit to pick out wherever it stands, or 0.
   */
  draw(cells, selected = -1, litDigit = 0) {
    cells.forEach((shown, index) => {
      const cell = this.cells[index];
      const name = cellName(shown, index);
      const key = [name, shown.notes, shown.digit].join();
      if (key !== this.#drawn[index]) fill(cell, shown, name);
      this.#drawn[index] = key;

      const related = selected >= 0 && [rowOf, columnOf, boxOf].some((of) => of(index) === of(selected));
      const same = litDigit > 0 && shown.digit === litDigit;
      const states = { entry: shown.digit && !shown.given, wrong: shown.wrong, conflict: shown.conflict, same, related };
      for (const [state, holds] of Object.entries(states)) cell.classList.toggle(state, Boolean(holds));
      for (const note of cell.children) note.classList.toggle("same", note.textContent === String(litDigit));
      update(cell, "aria-readonly", String(shown.given));
      update(cell, "aria-selected", String(index === selected));
      update(cell, "tabindex", index === Math.max(selected, 0) ? "0" : "-1");
    });
  }

  /**
   * Plays one of the stylesheet's effects, spreading out from a cell.
   * @param {"shake" | "glow" | "land"} effect
   * @param {number[]} cells
   * @param {number} origin
   */
  play(effect, cells, origin = cells[0]) {
    for (const index of cells) {
      const cell = this.cells[index];
      const distance = Math.hypot(rowOf(index) - rowOf(origin), columnOf(index) - columnOf(origin));
      cell.style.setProperty("--distance", distance.toFixed(2));
      cell.dataset.effect = effect;
      cell.onanimationend = () => delete cell.dataset.effect;
    }
  }
}

/** @type {(cell: HTMLElement, name: string, value: string) => void} */
function update(cell, name, value) {
  if (cell.getAttribute(name) !== value) cell.setAttribute(name, value);
}

/** @type {(cell: HTMLElement, shown: Shown, name: string) => void} */
function fill(cell, { digit, notes = 0 }, name) {
  cell.setAttribute("aria-label", name);
  const marks = notedDigits(notes).map((note) => element("i", { class: `note note-${note}` }, String(note)));
  cell.replaceChildren(...(digit ? [String(digit)] : marks));
}

/**
 * Position, value, notes and errors, in words.
 * @param {Shown} shown
 * @param {number} index
 */
export function cellName({ digit, notes = 0, given, wrong, conflict }, index) {
  const words = [
    digit ? text(given ? "cell.given" : "cell.entry", { digit }) : text("cell.empty"),
    notes && text("cell.notes", { digits: notedDigits(notes).join(" ") }),
    wrong && text("cell.wrong"),
    conflict && text("cell.conflict"),
  ];
  const contents = words.filter(Boolean).join(", ");
  return text("cell.name", { row: rowOf(index) + 1, column: columnOf(index) + 1, contents });
}
