// Gathers the cells of a cage, a region, a line or a sign, from taps, drags or keys. The rules that
// they make are worked out in src/draft.rs.

import { columnOf, rowOf } from "../game/board.js";
import { digitOf } from "../game/key-layout.js";
import { announce } from "../shared/notices.js";
import { text } from "../shared/strings.js";
import { drawOn } from "./checker.js";
import { takesRules } from "./draft.js";

/**
 * How many cells each tool takes. With the most that it takes, a drawing adds itself, but for a cage's sum.
 * @type {Record<string, { fewest: number, most: number, isLine?: boolean }>}
 */
const TOOLS = {
  cage: { fewest: 1, most: 9 },
  region: { fewest: 9, most: 9 },
  extra_house: { fewest: 9, most: 9 },
  thermometer: { fewest: 2, most: 9, isLine: true },
  arrow: { fewest: 2, most: 9, isLine: true },
  white_dot: { fewest: 2, most: 2 },
  black_dot: { fewest: 2, most: 2 },
  x_mark: { fewest: 2, most: 2 },
  v_mark: { fewest: 2, most: 2 },
  odd: { fewest: 1, most: 1 },
  even: { fewest: 1, most: 1 },
  remove: { fewest: 1, most: 1 },
};

/** A drag enters a cell only this near its middle, in cells, so that a line can pass a corner. */
const REACH = 0.45;

/** No cage has a larger sum. */
const LARGEST_SUM = 45;

export class Pen {
  tool = "cage";
  /** @type {number[]} */
  cells = [];
  /** A cage's sum, as far as it is typed. */
  sum = "";
  /** @type {{ pointer: number, cell: number, isWhole: boolean, hasMoved: boolean } | undefined} A whole one began its drawing. */
  #drag;
  /** Drawings are added in turn, since each builds on the rules that the last one made. */
  #turn = Promise.resolve();

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const { grid } = editor.board;
    grid.onpointerdown = (event) => {
      const cell = this.#cellAt(event, 1);
      if (editor.mode !== "draw" || cell === undefined || event.button !== 0 || !event.isPrimary) return;
      this.#drag = { pointer: event.pointerId, cell, isWhole: this.cells.length === 0, hasMoved: false };
      editor.select(cell);
      this.#press(cell);
    };
    addEventListener("pointermove", (event) => {
      const drag = this.#drag;
      const cell = drag?.pointer === event.pointerId ? this.#cellAt(event, REACH) : undefined;
      if (!drag || cell === undefined || cell === drag.cell) return;
      drag.hasMoved = true;
      for (const passed of wayTo(drag.cell, cell)) if (this.#drag) this.#reach(drag.cell, (drag.cell = passed));
    });
    addEventListener("pointerup", () => {
      if (this.#drag?.isWhole && this.#drag.hasMoved && TOOLS[this.tool].isLine) this.add();
      this.#drag = undefined;
    });
    addEventListener("pointercancel", () => (this.#drag = undefined));
  }

  get isComplete() {
    return this.cells.length >= TOOLS[this.tool].fewest;
  }

  /** @param {string} tool */
  take(tool) {
    this.putDown();
    this.tool = tool;
    this.editor.draw();
  }

  /** Turning to something else adds a drawing that is whole, and drops any other. */
  putDown() {
    if (this.tool !== "cage" || this.sum) this.add();
    this.lift();
  }

  /** Drops the drawing that is under way. */
  lift() {
    [this.cells, this.sum, this.#drag] = [[], "", undefined];
    this.editor.draw();
  }

  /** @param {string} figure The sum adds its cage as soon as no other figure could follow. */
  type(figure) {
    if (this.tool !== "cage" || this.cells.length === 0 || (figure === "0" && !this.sum)) return;
    this.sum += figure;
    if (Number(this.sum) * 10 > LARGEST_SUM || this.cells.length === 1) this.add();
    else this.editor.draw();
  }

  /** Takes back the last figure of the sum, or else the last cell. */
  back() {
    if (this.sum) this.sum = "";
    else this.cells.pop();
    this.editor.draw();
  }

  add() {
    if (!this.isComplete) return;
    const { tool, cells, sum } = this;
    this.lift();
    this.use(tool, cells, Number(sum) || undefined);
  }

  /**
   * @param {string} tool One of the pen's, or a rule of the whole grid to switch.
   * @param {number[]} cells
   * @param {number} [sum]
   */
  use(tool, cells = [], sum) {
    const { editor } = this;
    this.#turn = this.#turn.then(async () => {
      const { sketch } = editor.draft;
      const made = await drawOn(sketch?.rules ?? "", tool, cells, sum).catch(() => null);
      // Another puzzle may have taken this one's place meanwhile.
      if (sketch !== editor.draft.sketch || !takesRules(editor.draft)) return editor.draw();
      if (made && "rules" in made) {
        editor.warn();
        editor.change({ givens: editor.draft.givens, sketch: made });
        return announce(text(made.rules === (sketch?.rules ?? "") ? "custom.unchanged" : "custom.drawn"));
      }
      // The cells stay in hand, so that a slip in a cage's sum is soon mended.
      if (editor.mode === "draw" && tool === this.tool && TOOLS[tool].most > 2 && this.cells.length === 0) this.cells = cells;
      editor.draw();
      editor.warn(made?.refusal ?? "not_loaded", { sum: String(sum), total: String(made?.total) });
    });
  }

  /** Resolves once every drawing so far is in the draft. */
  settled() {
    return this.#turn;
  }

  /** @param {KeyboardEvent} event */
  commandOf(event) {
    const { editor } = this;
    const [{ key }, from, step] = [event, editor.selected, editor.stepOf(event)];
    if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
    if (step !== undefined) return event.shiftKey && step !== from && key.startsWith("Arrow") ? () => this.#stepTo(from, step) : undefined;
    const figure = event.code === "Digit0" || key === "0" ? "0" : String(digitOf(event) || "");
    if (figure) return () => this.type(figure);
    /** @type {Record<string, () => void>} */
    const commands = { " ": () => this.#press(from), Enter: () => this.add(), Escape: () => this.lift(), Backspace: () => this.back(), Delete: () => this.use("remove", [from]) };
    return commands[key];
  }

  /** @type {(from: number, cell: number) => void} */
  #stepTo(from, cell) {
    if (TOOLS[this.tool].most === 1) return this.editor.goTo(cell);
    if (!this.cells.includes(from)) this.#extend(from);
    this.editor.goTo(cell);
    this.#reach(from, cell);
  }

  /** @param {number} cell A tap there adds it, or takes it out again. */
  #press(cell) {
    const place = this.cells.indexOf(cell);
    const cage = this.tool === "cage" && this.cells.length === 0 && this.editor.draft.sketch?.layout.cages.find(({ cells }) => cells.includes(cell));
    if (cage) this.cells = [...cage.cells];
    else if (place < 0) return this.#extend(cell);
    else this.cells.splice(place, TOOLS[this.tool].isLine ? Infinity : 1);
    this.editor.draw();
  }

  /** @type {(from: number, cell: number) => void} A drag goes on to `cell`. Going back along a line shortens it. */
  #reach(from, cell) {
    if (!this.cells.includes(from) && this.cells.length < TOOLS[this.tool].most) this.cells.push(from);
    if (TOOLS[this.tool].isLine && this.cells.at(-2) === cell) this.cells.pop();
    this.editor.select(cell);
    if (!this.cells.includes(cell)) this.#extend(cell);
  }

  /** @param {number} cell */
  #extend(cell) {
    const [{ most, isLine }, last] = [TOOLS[this.tool], this.cells.at(-1)];
    const apart = last === undefined ? [0, 0] : [rowOf, columnOf].map((lineOf) => Math.abs(lineOf(cell) - lineOf(last)));
    if (this.cells.length === most) return this.editor.warn("too_many_cells");
    if (isLine && Math.max(...apart) > 1) return this.editor.warn("line_gap");
    // A sign begins anew at a cell that is not beside its first.
    if (most === 2 && apart[0] + apart[1] > 1) this.cells = [];
    this.cells.push(cell);
    if (this.cells.length === most && this.tool !== "cage") this.add();
    else this.editor.draw();
  }

  /** @type {(event: PointerEvent, reach: number) => number | undefined} */
  #cellAt({ clientX, clientY }, reach) {
    const { left, top, width, height } = this.editor.board.grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * 9, ((clientY - top) / height) * 9];
    const isNear = Math.min(x, y) >= 0 && Math.max(x, y) < 9 && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < reach;
    return isNear ? Math.floor(y) * 9 + Math.floor(x) : undefined;
  }
}

/** @type {(from: number, to: number) => number[]} The cells after `from` that a quick drag has passed, and `to`. */
function wayTo(from, to) {
  const [down, across] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, step) => from + 9 * Math.round((down * (step + 1)) / steps) + Math.round((across * (step + 1)) / steps));
}
