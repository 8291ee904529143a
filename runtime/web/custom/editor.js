// The grid that a puzzle is typed into. Each entry moves on a cell, so a puzzle is typed as it is read.

import { cellName } from "../game/board.js";
import { STEPS, digitOf } from "../game/key-layout.js";
import { all } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { placeOf } from "../variants/plan.js";
import { Controls } from "./controls.js";
import { DraftBoard } from "./draft-board.js";
import { EMPTY_DRAFT, digitIn, emptied, planOf, takesRules, textOf } from "./draft.js";
import { Pen } from "./pen.js";

/** What people type for an empty cell. */
const BLANKS = ["0", ".", " ", "-", "x", "X"];

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {(slip?: string, values?: Record<string, string>) => void} Warn Takes a key of `custom_notices`, or nothing once a warning is out of date. */

export class Editor {
  draft = EMPTY_DRAFT;
  selected = 0;
  /** @type {string} `digits`, `draw` or `rules`. */
  mode = "digits";
  /** @type {import("./checker.js").Verdict | undefined} What to mark on the grid. */
  verdict;
  /** @type {{ draft: Draft, selected: number }[]} */
  #history = [];
  /** The cell at which the line that is being typed began. */
  #lineStart = 0;
  /** The keys typed since the last cell was reached: the first filled it, and any more were refused. */
  #keysAtEnd = 0;

  /**
   * @param {HTMLElement} root
   * @param {(isEdit: boolean) => void} onChange Called when the digits or the rules change: by an edit, or all at once.
   * @param {Warn} warn
   */
  constructor(root, onChange, warn) {
    this.root = root;
    this.onChange = onChange;
    this.warn = warn;
    this.board = new DraftBoard(all(".board", root)[0]);
    this.pen = new Pen(this);
    this.controls = new Controls(this);
    const { grid } = this.board;
    for (const type of ["click", "focusin"]) {
      grid.addEventListener(type, ({ target }) => {
        const cell = this.board.cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
        if (cell >= 0 && (cell !== this.selected || (type === "click" && this.mode !== "draw"))) this.select(cell);
      });
    }
    grid.onkeydown = (event) => {
      const command = (this.mode === "draw" && this.pen.commandOf(event)) || this.#commandOf(event);
      if (!command) return;
      event.preventDefault();
      command();
    };
    this.draw();
  }

  /** Its digits and rules, as text. */
  get puzzle() {
    return textOf(this.draft);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {number} cell Typing begins afresh there. */
  select(cell) {
    this.selected = this.#lineStart = cell;
    this.#keysAtEnd = 0;
    this.warn();
    this.draw();
  }

  /** @param {number} cell */
  goTo(cell) {
    this.select(cell);
    this.board.cells[cell].focus();
  }

  focus() {
    this.board.cells[this.selected].focus({ preventScroll: true });
  }

  /** @param {string} mode */
  setMode(mode) {
    this.mode = mode;
    this.pen.putDown();
  }

  /**
   * Changes the whole puzzle, as one step that can be undone.
   * @param {Draft} draft
   */
  replace(draft) {
    this.pen.lift();
    this.change(draft, 0, false);
    this.select(0);
  }

  clear() {
    this.replace(emptied(this.draft));
  }

  /** @param {Draft} draft */
  change(draft, selected = this.selected, isEdit = true) {
    const changed = textOf(draft) !== this.puzzle;
    if (changed) this.#history.push({ draft: this.draft, selected: this.selected });
    this.#become(draft, selected, changed);
    if (changed) this.onChange(isEdit);
  }

  /** @param {string} character A digit, `A` to `G` past 9, or `.` for an empty cell. */
  type(character) {
    const cell = this.selected;
    if (digitIn(character) > planOf(this.draft).digits) return this.warn("too_high", { most: String(planOf(this.draft).digits) });
    if (cell === this.#last && this.#keysAtEnd++ > 0) return this.warn("past_end");
    this.#write(cell, character, Math.min(cell + 1, this.#last));
    announce(cellName({ digit: digitIn(character), given: false }, cell, this.board.look));
  }

  /** As in a line of text, it takes back what was typed last, unless the selected cell has a digit to give up. */
  back() {
    const keysAtEnd = this.#keysAtEnd;
    this.#keysAtEnd = Math.max(keysAtEnd - 1, 0);
    if (keysAtEnd < 3) this.warn();
    if (keysAtEnd > 1) return;
    const cell = this.draft.givens[this.selected] === "." && !keysAtEnd ? Math.max(this.selected - 1, 0) : this.selected;
    this.#write(cell, ".", cell);
  }

  /** Enter ends a row, and after the last row it checks the grid. */
  endLine() {
    const [plan, start, cell] = [planOf(this.draft), this.#lineStart, this.selected];
    const rowOf = (/** @type {number} */ cell) => placeOf(plan, cell)[0];
    const firstIn = (/** @type {number} */ row) => plan.squares.findIndex((_, cell) => rowOf(cell) === row);
    const [row, isLastRow] = [rowOf(cell), rowOf(cell) === plan.side - 1];
    if (this.#keysAtEnd > 0) return this.#check();
    // A full row has moved on by itself, and an empty line is only spacing.
    if (cell === firstIn(row)) return this.select(cell);
    // The whole grid may be typed as one line, without its last blanks.
    if (rowOf(start) < row && !(start === 0 && isLastRow)) return this.warn("long_row", { row: String(row) });
    if (isLastRow) return this.#check();
    this.goTo(firstIn(row + 1));
    if (cell > start && start === firstIn(row)) this.warn("short_row", { row: String(row + 1) });
  }

  undo() {
    if (this.pen.cells.length > 0) return this.pen.lift();
    const earlier = this.#history.pop();
    if (!earlier) return;
    this.#keysAtEnd = 0;
    this.warn();
    this.#become(earlier.draft, earlier.selected, true);
    this.onChange(false);
  }

  draw() {
    if (!takesRules(this.draft)) this.mode = "digits";
    this.controls.draw();
    this.board.show(this.draft, this.selected, this.verdict, this.mode === "draw" ? this.pen.cells : undefined);
  }

  /** @param {KeyboardEvent} event Where it leads, if it is a key that moves. */
  stepOf({ key }) {
    return (this.board.look.steps ?? STEPS)[key]?.(this.selected);
  }

  get #last() {
    return this.draft.givens.length - 1;
  }

  /** @type {(cell: number, character: string, next: number) => void} */
  #write(cell, character, next) {
    const { givens, sketch } = this.draft;
    this.change({ givens: givens.slice(0, cell) + character + givens.slice(cell + 1), sketch }, next);
  }

  #delete() {
    this.#keysAtEnd = 0;
    this.#write(this.selected, ".", this.selected);
  }

  #check() {
    all(".editor-play", this.root)[0]?.click();
  }

  /** @type {(draft: Draft, selected: number, changed: boolean) => void} */
  #become(draft, selected, changed) {
    const hadFocus = this.board.grid.contains(document.activeElement);
    this.draft = draft;
    if (changed) this.verdict = undefined;
    this.selected = selected;
    this.#lineStart = Math.min(this.#lineStart, selected);
    this.draw();
    if (hadFocus) this.focus();
  }

  /** @param {KeyboardEvent} event */
  #commandOf(event) {
    const { key } = event;
    const goTo = (/** @type {number} */ cell) => () => this.goTo(cell);
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "Home" || key === "End") return goTo(key === "Home" ? 0 : this.#last);
      if (key === "Enter") return () => this.#check();
      return key === "z" ? () => this.undo() : undefined;
    }
    const step = this.stepOf(event);
    if (step !== undefined) return goTo(step);
    if (this.mode === "draw") return undefined;
    if (key === "Backspace") return () => this.back();
    if (key === "Delete") return () => this.#delete();
    if (key === "Enter") return () => this.endLine();
    const digit = digitOf(event);
    if (digit) return () => this.type(String(digit));
    if (/^[a-g]$/i.test(key) && planOf(this.draft).digits > 9) return () => this.type(key.toUpperCase());
    return BLANKS.includes(key) || ["Digit0", "NumpadDecimal"].includes(event.code) ? () => this.type(".") : undefined;
  }
}
