// The grid that a puzzle is typed into. Each entry moves on a cell, so a puzzle is typed as it is read.

import { Board, cellName, columnOf, rowOf } from "../game/board.js";
import { STEPS, digitOf } from "../game/key-layout.js";
import { all } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { EMPTY_GRID } from "./address.js";

/** What people type for an empty cell. */
const BLANKS = ["0", ".", " ", "-", "x", "X"];

/** @typedef {"short_row" | "long_row" | "past_end"} Slip A key of the `custom_notices` strings. */

export class Editor {
  givens = EMPTY_GRID;
  selected = 0;
  /** @type {import("./checker.js").Verdict | undefined} What to mark on the grid. */
  verdict;
  /** @type {{ givens: string, selected: number }[]} */
  #history = [];
  /** The cell at which the line that is being typed began. */
  #lineStart = 0;
  /** The keys typed since the last cell was reached: the first filled it, and any more were refused. */
  #keysAtEnd = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange Called when the givens change.
   * @param {(slip?: Slip, row?: number) => void} warn Called with nothing once a warning is out of date.
   */
  constructor(root, onChange, warn) {
    this.root = root;
    this.onChange = onChange;
    this.warn = warn;
    this.board = new Board(all(".board", root)[0]);
    this.board.cells.forEach((cell, index) => {
      cell.onclick = () => this.select(index);
      cell.onfocus = () => index === this.selected || this.select(index);
    });
    this.board.grid.onkeydown = (event) => {
      const command = this.#commandOf(event);
      if (!command) return;
      event.preventDefault();
      command();
    };

    /** @type {Record<string, () => void>} */
    const actions = { back: () => this.back(), undo: () => this.undo(), clear: () => this.replace(EMPTY_GRID) };
    for (const button of all("[data-edit]", root)) {
      const action = button.dataset.edit ?? "";
      button.onclick = actions[action] ?? (() => this.type(action));
      // A click leaves the focus on the grid, so that mouse and keys can be mixed.
      button.onmousedown = (event) => event.preventDefault();
    }
    this.draw();
  }

  /** @param {number} cell Typing begins afresh there. */
  select(cell) {
    this.selected = this.#lineStart = cell;
    this.#keysAtEnd = 0;
    this.warn();
    this.draw();
  }

  focus() {
    this.board.cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * Changes the whole grid, as one step that can be undone.
   * @param {string} givens
   */
  replace(givens) {
    this.#change(givens, 0);
    this.select(0);
  }

  /** @param {string} character A digit, or `.` for an empty cell. */
  type(character) {
    const cell = this.selected;
    if (cell === 80 && this.#keysAtEnd++ > 0) return this.warn("past_end");
    this.#write(cell, character, Math.min(cell + 1, 80));
    announce(cellName({ digit: Number(character) || 0, given: false }, cell));
  }

  /** As in a line of text, it takes back what was typed last, unless the selected cell has a digit to give up. */
  back() {
    const keysAtEnd = this.#keysAtEnd;
    this.#keysAtEnd = Math.max(keysAtEnd - 1, 0);
    if (keysAtEnd < 3) this.warn();
    if (keysAtEnd > 1) return;
    const cell = this.givens[this.selected] === "." && !keysAtEnd ? Math.max(this.selected - 1, 0) : this.selected;
    this.#write(cell, ".", cell);
  }

  /** Enter ends a row, and after the last row it checks the grid. */
  endLine() {
    const [start, cell] = [this.#lineStart, this.selected];
    const [row, hasTyped] = [rowOf(cell), cell > start];
    if (this.#keysAtEnd > 0) return this.#check();
    // A full row has moved on by itself, and an empty line is only spacing.
    if (columnOf(cell) === 0) return this.select(cell);
    // The whole grid may be typed as one line, without its last blanks.
    if (rowOf(start) < row && !(start === 0 && row === 8)) return this.warn("long_row", row);
    if (row === 8) return this.#check();
    this.#goTo((row + 1) * 9);
    if (hasTyped && columnOf(start) === 0) this.warn("short_row", row + 1);
  }

  undo() {
    const earlier = this.#history.pop();
    if (!earlier) return;
    this.#keysAtEnd = 0;
    this.warn();
    this.#become(earlier.givens, earlier.selected, true);
  }

  draw() {
    const { kind, cells = [], cell: named, digits = [] } = this.verdict ?? {};
    const isAmbiguous = kind === "ambiguous";
    const shown = [...this.givens].map((character, cell) => ({
      digit: Number(character) || 0,
      given: false,
      conflict: !isAmbiguous && cells.includes(cell),
      notes: isAmbiguous && cell === named ? digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0) : 0,
    }));
    this.board.draw(shown, this.selected);
    this.board.cells.forEach((element, cell) => {
      element.classList.toggle("differs", isAmbiguous && cells.includes(cell));
      element.classList.toggle("named", cell === named);
    });
    /** @type {Record<string, boolean>} */
    const possible = { undo: this.#history.length > 0, clear: this.givens !== EMPTY_GRID };
    for (const [action, is] of Object.entries(possible)) {
      all(`[data-edit="${action}"]`, this.root).forEach((button) => button.setAttribute("aria-disabled", String(!is)));
    }
  }

  /** @type {(cell: number, character: string, next: number) => void} */
  #write(cell, character, next) {
    this.#change(this.givens.slice(0, cell) + character + this.givens.slice(cell + 1), next);
  }

  /** @type {(givens: string, selected: number) => void} */
  #change(givens, selected) {
    const changed = givens !== this.givens;
    if (changed) this.#history.push({ givens: this.givens, selected: this.selected });
    this.#become(givens, selected, changed);
  }

  #delete() {
    this.#keysAtEnd = 0;
    this.#write(this.selected, ".", this.selected);
  }

  /** @param {number} cell */
  #goTo(cell) {
    this.select(cell);
    this.board.cells[cell].focus();
  }

  #check() {
    all(".editor-play", this.root)[0]?.click();
  }

  /** @type {(givens: string, selected: number, changed: boolean) => void} */
  #become(givens, selected, changed) {
    this.givens = givens;
    if (changed) this.verdict = undefined;
    this.selected = selected;
    this.#lineStart = Math.min(this.#lineStart, selected);
    this.draw();
    if (this.board.grid.contains(document.activeElement)) this.focus();
    if (changed) this.onChange();
  }

  /** @param {KeyboardEvent} event */
  #commandOf(event) {
    const { key } = event;
    const goTo = (/** @type {number} */ cell) => () => this.#goTo(cell);
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "Home" || key === "End") return goTo(key === "Home" ? 0 : 80);
      if (key === "Enter") return () => this.#check();
      return key === "z" ? () => this.undo() : undefined;
    }
    if (key in STEPS) return goTo(STEPS[key](this.selected));
    if (key === "Backspace") return () => this.back();
    if (key === "Delete") return () => this.#delete();
    if (key === "Enter") return () => this.endLine();
    const digit = digitOf(event);
    if (digit) return () => this.type(String(digit));
    return BLANKS.includes(key) || ["Digit0", "NumpadDecimal"].includes(event.code) ? () => this.type(".") : undefined;
  }
}
