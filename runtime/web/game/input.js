// Selection and input mode: turns presses on cells and digits into moves.

import { changeSettings, settings } from "../saves/settings.js";
import { announce, mention, withdrawMention } from "../shared/notices.js";
import { text } from "../shared/strings.js";
import { PENS } from "./pens.js";

/** @typedef {import("./pens.js").Pen} Pen */

export class Input {
  /** The cell that the keys move from, or -1. */
  selected = -1;
  /** @type {Set<number> | undefined} The selection, once it is other than that one cell. */
  group;
  /** Whether a press on a cell adds it to the group, or takes it out. */
  gathering = false;
  /** @type {Pen} */
  pen = "digits";
  /** In fast input, what a press on a cell writes: a digit, 0 to erase, or -1 for nothing. */
  armed = -1;
  /** Whether that digit was chosen with Shift, and so is a note whatever the pen. */
  armedAsNote = false;
  /** The digit that was picked out, or 0. */
  picked = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Those that a move goes to. */
  get cells() {
    return [...(this.group ?? (this.selected < 0 ? [] : [this.selected]))];
  }

  /** Forgets all that belongs to one attempt at one puzzle. */
  reset() {
    this.selected = this.armed = -1;
    // An exercise chooses the pen that its step needs.
    if (!this.game.session?.puzzle.practises) this.pen = "digits";
    this.#letGo();
  }

  /** Goes back to one cell, with no digit picked out. */
  #letGo() {
    this.group = undefined;
    this.gathering = false;
    this.picked = 0;
    if (this.pen === "pick") this.pen = "digits";
  }

  cancel() {
    this.#letGo();
    announce(text("announce.selected", { count: this.cells.length }));
    this.game.wake();
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.selected = cell;
    if (!this.gathering) this.group = undefined;
  }

  /** @param {number} cell */
  select(cell) {
    this.moveTo(cell);
    this.#carryOn();
  }

  /**
   * Adds cells to the selection. With `toggles`, one that is in it leaves.
   * @param {number[]} cells The keys go on from the last.
   */
  gather(cells, toggles = false) {
    const group = (this.group = new Set(this.cells));
    for (const cell of cells) {
      if (!(toggles && group.delete(cell))) group.add(cell);
      this.selected = cell;
    }
    announce(text("announce.selected", { count: group.size }));
    this.#carryOn();
  }

  /** @param {number} cell */
  pressCell(cell) {
    if (this.gathering) return this.gather([cell], true);
    this.select(cell);
    if (settings.fast_input && this.armed >= 0) this.write(this.armed, this.armedAsNote);
  }

  /** @param {number} digit From 1, or 0 for the eraser. */
  pressDigit(digit, asNote = false) {
    if (digit && this.pen === "pick" && !asNote) this.picked = this.picked === digit ? 0 : digit;
    else if (!settings.fast_input || this.group) return this.write(digit, asNote);
    else {
      this.armed = this.armed === digit && this.armedAsNote === asNote ? -1 : digit;
      this.armedAsNote = asNote;
      if (this.armed > 0) announce(text(asNote ? "announce.armed_note" : "announce.armed", { digit: this.game.board.look.say(digit) }));
    }
    this.#carryOn();
  }

  /** @param {number} digit From 1, or 0 to erase. */
  write(digit, asNote = false) {
    const { cells, game } = this;
    if (cells.length === 0) return mention("no_cell");
    const pen = PENS.indexOf(asNote ? "notes" : this.pen);
    const moved = game.move((table) => table.write(pen, digit, Uint32Array.from(cells)), cells.length > 1 ? "several" : undefined);
    if (!moved && cells.every((cell) => game.session?.view.cells[cell].given)) announce(text("announce.given"));
  }

  /** @param {Pen} pen The tools say so themselves if it is one of theirs. */
  takePen(pen) {
    announce(text(pen === "notes" ? "announce.notes_on" : "announce.notes_off"));
    this.pen = pen;
    this.armedAsNote = false;
    if (pen === "pick") this.armed = -1;
    this.game.wake();
  }

  /** @param {Pen} pen */
  togglePen(pen) {
    if (pen === "pick") this.picked = 0;
    this.takePen(this.pen === pen ? "digits" : pen);
  }

  toggleGathering() {
    this.gathering = !this.gathering;
    // The one cell that is selected is left over from the last move, and is no part of a new group.
    this.group = this.gathering ? (this.group ?? new Set()) : undefined;
    this.game.wake();
  }

  toggleFastInput() {
    this.armed = -1;
    changeSettings({ fast_input: !settings.fast_input });
    if (settings.fast_input) return mention("fast_input");
    withdrawMention();
    announce(text("announce.fast_off"));
  }

  /**
   * The digit to pick out on the board, or 0.
   * @param {import("./view.js").View} view
   */
  litDigit(view) {
    const armed = settings.fast_input && this.pen !== "colours" && this.armed > 0 && this.armed;
    return this.picked || armed || (this.group ? 0 : (view.cells[this.selected]?.digit ?? 0));
  }

  #carryOn() {
    withdrawMention();
    this.game.wake();
  }
}
