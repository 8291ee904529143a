// One puzzle in play: its rules in wasm, its clock and its save.

import { Table } from "#wasm/game";
import { isStarted, listGame, recordKey } from "../saves/records.js";
import { settings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { variants } from "../shared/variants.js";
import { Clock } from "./clock.js";
import { gridText, viewOf } from "./view.js";

/** @typedef {import("../shared/puzzle.js").Puzzle} Puzzle */

export class Session {
  /** @type {boolean | undefined} Whether the game had a move when it was last saved. */
  #started;

  /**
   * Resumes the puzzle's save, if there is one. Throws if the puzzle is not proper.
   * @param {Puzzle} puzzle
   */
  constructor(puzzle) {
    this.key = recordKey(puzzle.id);
    this.table = openTable(puzzle, this.key);
    this.inherited = puzzle.inherited ?? [];
    if (!isStarted(store.get(this.key))) this.#inherit();
    this.view = viewOf(this.table, settings.highlight_mistakes);
    this.clock = new Clock(this.view.saved_milliseconds);
    this.paused = this.view.saved_paused;
    /** Another tab wrote this game last, so it keeps the time until the player comes back here. */
    this.standingBy = false;

    // A save has its own givens and rules, and they win over a page that has since changed.
    const givens = gridText(this.view, (cell) => (cell.given ? cell.digit : 0));
    const described = this.table.plays(puzzle.givens, puzzle.rules ?? "")
      ? puzzle
      : { id: puzzle.id, title: puzzle.title, listed: puzzle.listed, ...variants?.rulesOf(this.table) };
    /** @type {Puzzle} */
    this.puzzle = { ...described, givens, solution: gridText(this.view, (cell) => cell.answer) };
  }

  get takesInput() {
    return !this.paused && !this.view.finished;
  }

  /** Reads the view again, and starts or stops the clock to suit. */
  refresh() {
    this.view = viewOf(this.table, settings.highlight_mistakes);
    const away = document.hidden || this.standingBy || document.querySelector("dialog[open]");
    this.clock.running = this.takesInput && !away;
  }

  save() {
    const saved = this.table.save(this.clock.read(), this.paused);
    store.set(this.key, saved);
    const started = isStarted(saved);
    if (started !== this.#started) listGame(this.puzzle, (this.#started = started));
  }

  /** Saves the time, unless this tab has no claim to be the one in play. */
  saveTime() {
    if (this.clock.running) this.save();
  }

  #inherit() {
    for (const [pen, digit, cells] of this.inherited) this.table.write(pen, digit, Uint32Array.from(cells));
    if (this.inherited.length > 0) this.table.takeOver();
  }

  restart() {
    this.table.restart();
    this.#inherit();
    this.clock = new Clock(0);
    this.paused = this.standingBy = false;
    this.save();
  }
}

/** @type {(puzzle: Puzzle, key: string) => Table} */
function openTable(puzzle, key) {
  const notes = Uint32Array.from((puzzle.notes ?? []).flatMap((digits, cell) => [cell, digits]));
  /** @param {string} saved */
  const open = (saved) => (variants?.Table ?? Table).open(puzzle.givens, puzzle.rules ?? "", notes, saved);
  const resumed = open(store.get(key));
  if (resumed) return resumed;
  const fresh = open("");
  if (!fresh) throw new Error(`the givens of ${puzzle.id} are not a puzzle with exactly one solution`);
  store.reject(key);
  return fresh;
}
