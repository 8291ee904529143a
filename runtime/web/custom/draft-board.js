// Shows a draft on the editor's board, with what the check has found and what is being drawn.

import { Board } from "../game/board.js";
import { all } from "../shared/dom.js";
import { placeOf, stepsOn, tableBody } from "../variants/plan.js";
import { spokenLook } from "../variants/spoken.js";
import { digitIn, planOf } from "./draft.js";

/** How many tints the stylesheet has. */
const TINTS = 6;

export class DraftBoard extends Board {
  /** @type {import("./checker.js").Sketch | undefined} */
  #sketch;
  /** @type {HTMLElement | undefined} */
  #revealed;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {number} selected
   * @param {import("./checker.js").Verdict} [verdict]
   * @param {number[]} [stroke] The cells of a drawing that is under way. It is there, if only empty, while a tool is in hand.
   */
  show(draft, selected, verdict, stroke) {
    if (draft.sketch !== this.#sketch) this.#arrange(draft);
    const { kind, cells = [], cell: named, digits = [] } = verdict ?? {};
    const isAmbiguous = kind === "ambiguous";
    const shown = [...draft.givens].map((character, cell) => ({
      digit: digitIn(character),
      given: false,
      conflict: !isAmbiguous && cells.includes(cell),
      notes: isAmbiguous && cell === named ? digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0) : 0,
    }));
    this.draw(shown, selected, 0, stroke && new Set([selected]));
    this.cells.forEach((element, cell) => {
      element.classList.toggle("differs", isAmbiguous && cells.includes(cell));
      element.classList.toggle("named", cell === named);
      if (stroke?.includes(cell)) element.dataset.stroke = String(stroke.indexOf(cell) + 1);
      else delete element.dataset.stroke;
    });
    if (this.cells[selected] !== this.#revealed) this.#reveal((this.#revealed = this.cells[selected]));
  }

  /** @param {import("./draft.js").Draft} draft */
  #arrange(draft) {
    const [{ sketch }, plan] = [draft, planOf(draft)];
    const { layout, regions = [] } = (this.#sketch = sketch) ?? {};
    if (this.cells.length !== plan.squares.length) this.grid.replaceChildren(tableBody(plan));
    all(".ruling", this.area).forEach((drawing) => drawing.remove());
    // It has only shapes and digits, so no one's text becomes markup here.
    this.grid.insertAdjacentHTML("afterend", layout?.ruling ?? "");
    this.grid.toggleAttribute("data-rules", Boolean(layout?.ruling));
    this.grid.toggleAttribute("data-caged", Boolean(layout?.cages.length));
    this.grid.dataset.size = String(plan.side);
    /** @type {(cell: number, other: number) => boolean} */
    const related = (cell, other) => cell === other || Boolean(layout?.peers[cell].includes(other));
    this.adopt(layout && { size: plan.side, squares: plan.squares, related, steps: stepsOn(plan), ...spokenLook(layout) });
    this.cells.forEach((element, cell) => {
      const region = regions.findIndex((cells) => cells.includes(cell));
      if (region >= 0) element.dataset.tint = String(region % TINTS);
      else delete element.dataset.tint;
      element.setAttribute("aria-colindex", String(placeOf(plan, cell)[1] + 1));
    });
  }

  /**
   * A large grid scrolls in its window on a small screen. The page itself stays where it is.
   * @param {HTMLElement} cell
   */
  #reveal(cell) {
    const frame = cell.closest(".board-window");
    if (!frame) return;
    const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
    /** @type {(before: number, after: number) => number} It keeps a cell in sight on either side. */
    const shift = (before, after) => Math.min(before - inner.width, 0) + Math.max(after + inner.width, 0);
    frame.scrollBy({ left: shift(inner.left - outer.left, inner.right - outer.right), top: shift(inner.top - outer.top, inner.bottom - outer.bottom), behavior: "instant" });
  }
}
