// A small map of a large board: what is filled, where the lit digit stands, the selection, and the part that is in view.

import { all, element } from "../shared/dom.js";
import { placeOf } from "./plan.js";

export class Overview {
  // The buttons beside it and the arrow keys do all that it does.
  root = element("div", { class: "overview", "aria-hidden": "true" });

  /**
   * @param {import("./layout.js").Plan} plan
   * @param {(middle: number[]) => void} lookAt Is told the row and column under a tap or a drag.
   */
  constructor(plan, lookAt) {
    this.plan = plan;
    const { side, digits, corners } = plan;
    const grids = corners.map((corner) => square(corner, digits)).join("");
    const layers = ["filled", "lit", "selected", "window"].map((name) => `<path class="${name}"/>`).join("");
    this.root.innerHTML = `<svg viewBox="0 0 ${side} ${side}"><path class="grids" d="${grids}"/>${layers}</svg>`;

    /** @param {PointerEvent} event */
    const follow = ({ x, y }) => {
      const box = this.root.getBoundingClientRect();
      lookAt([((y - box.y) * side) / box.height, ((x - box.x) * side) / box.width]);
    };
    this.root.onpointerdown = (event) => {
      this.root.setPointerCapture(event.pointerId);
      follow(event);
    };
    this.root.onpointermove = (event) => this.root.hasPointerCapture(event.pointerId) && follow(event);
  }

  /** @type {(view: import("../game/view.js").View, selected: number, litDigit: number) => void} */
  draw({ cells }, selected, litDigit) {
    /** @type {(holds: (digit: number, cell: number) => boolean) => string} */
    const where = (holds) => cells.map(({ digit }, cell) => (holds(digit, cell) ? square(placeOf(this.plan, cell), 1) : "")).join("");
    this.#trace("filled", where((digit) => digit > 0));
    this.#trace("lit", where((digit) => digit > 0 && digit === litDigit));
    this.#trace("selected", where((_, cell) => cell === selected));
  }

  /** @type {(corner: number[], span: number) => void} */
  drawWindow(corner, span) {
    this.#trace("window", square(corner, span));
  }

  /** @type {(layer: string, commands: string) => void} */
  #trace(layer, commands) {
    all(`.${layer}`, this.root)[0].setAttribute("d", commands);
  }
}

/** @type {(corner: number[], side: number) => string} */
const square = ([row, column], side) => `M${column} ${row}h${side}v${side}h${-side}z`;
