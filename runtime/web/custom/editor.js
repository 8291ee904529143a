// The grid that a puzzle is typed into. Each entry moves on a cell, so a puzzle is typed as it is read.

import { Board, cellName } from "../game/board.js";
import { STEPS, digitOf } from "../game/key-layout.js";
import { all } from "../shared/dom.js";
import { EMPTY_GRID } from "./address.js";

/** What people type for an empty cell. */
const BLANKS = ["0", ".", " ", "-", "x"];

export class Editor {
  givens = EMPTY_GRID;
  selected = 0;
  /** @type {import("./checker.js").Verdict | undefined} What to mark on the grid. */
  verdict;
  /** @type {{ givens: string, selected: number }[]} */
  #history = [];

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange Called when the givens change.
   * @param {(words: string) => void} announce
   */
  constructor(root, onChange, announce) {
    this.root = root;
    this.onChange = onChange;
    this.announce = announce;
    this.board = new Board(all(".board", root)[0]);
    this.board.cells.forEach((cell, index) => (cell.onfocus = cell.onclick = () => this.select(index)));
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

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.draw();
  }

  focus() {
    this.board.cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * Changes the whole grid, as one step that can be undone.
   * @param {string} givens
   */
  replace(givens, selected = 0) {
    const changed = givens !== this.givens;
    if (changed) this.#history.push({ givens: this.givens, selected: this.selected });
    this.#become(givens, selected, changed);
  }

  /** @param {string} character A digit, or `.` for an empty cell. */
  type(character) {
    const cell = this.selected;
    this.#write(cell, character, Math.min(cell + 1, 80));
    this.announce(cellName({ digit: Number(character) || 0, given: false }, cell));
  }

  /** As in a line of text, it takes back what was typed last, unless the selected cell has a digit to give up. */
  back() {
    const cell = this.givens[this.selected] === "." ? Math.max(this.selected - 1, 0) : this.selected;
    this.#write(cell, ".", cell);
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier) this.#become(earlier.givens, earlier.selected, true);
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
    this.replace(this.givens.slice(0, cell) + character + this.givens.slice(cell + 1), next);
  }

  /** @type {(givens: string, selected: number, changed: boolean) => void} */
  #become(givens, selected, changed) {
    this.givens = givens;
    if (changed) this.verdict = undefined;
    this.select(selected);
    if (this.board.grid.contains(document.activeElement)) this.focus();
    if (changed) this.onChange();
  }

  /** @param {KeyboardEvent} event */
  #commandOf(event) {
    const { key } = event;
    const goTo = (/** @type {number} */ cell) => () => this.board.cells[cell].focus();
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "Home" || key === "End") return goTo(key === "Home" ? 0 : 80);
      return key === "z" ? () => this.undo() : undefined;
    }
    if (key in STEPS) return goTo(STEPS[key](this.selected));
    if (key === "Backspace") return () => this.back();
    if (key === "Delete") return () => this.#write(this.selected, ".", this.selected);
    if (key === "Enter") return () => all(".editor-play", this.root)[0]?.click();
    const digit = digitOf(event);
    if (digit) return () => this.type(String(digit));
    return BLANKS.includes(key) || event.code === "Digit0" ? () => this.type(".") : undefined;
  }
}
