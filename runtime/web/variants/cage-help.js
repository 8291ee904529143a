// The Killer's aid: what is left of the selected cage's sum, and the combinations that still make it.
// Cells of several cages get their sum instead.

import { all, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";

/** @typedef {import("./layout.js").CageProgress} CageProgress */

const ID = "cage-help";
/** How many digits and gaps the narrowest phone has room for at full size. */
const FIGURES_IN_A_LINE = 20;

export class CageHelp {
  root = element("div", { class: "cage-help", id: ID });
  /** @type {HTMLElement | undefined} The cell that a screen reader follows with this help. */
  #described;

  /**
   * Also marks the cages on the board.
   * @param {import("../game/board.js").Board} board
   * @param {import("./layout.js").Layout} layout
   * @param {CageProgress[]} progress
   * @param {number[]} selection
   * @param {number} [sum] The selection's, if the cages give it.
   */
  draw(board, { cages }, progress, selection, sum) {
    const chosen = cages.flatMap(({ cells }, index) => (cells.some((cell) => selection.includes(cell)) ? [index] : []));
    all(".ruling .cage", board.area).forEach((drawing, index) => {
      drawing.classList.toggle("chosen", chosen.includes(index));
      drawing.classList.toggle("spoilt", progress[index]?.left === null);
    });
    const [first] = chosen;
    if (chosen.length === 1) this.root.replaceChildren(...helpFor(cages[first].sum, progress[first]));
    else this.root.replaceChildren(chosen.length > 0 ? sumFor(sum) : remark("no_cage"));
  }

  /** @param {HTMLElement} [cell] */
  describe(cell) {
    this.forget();
    this.#described = cell;
    cell?.setAttribute("aria-describedby", ID);
  }

  /** Lets go of the board's cells, which another puzzle may take over. */
  forget() {
    this.#described?.removeAttribute("aria-describedby");
  }
}

/** @param {string} name A key of the `variants` strings. */
const remark = (name) => element("p", { "data-remark": name }, text(`variants.${name}`));

/** @type {(sum?: number) => HTMLElement} */
const sumFor = (sum) =>
  sum === undefined ? remark("no_sum") : element("p", { "data-remark": "sum" }, text("variants.selection_sum", { sum }));

/** @type {(sum: number, progress: CageProgress) => (HTMLElement | string)[]} */
function helpFor(sum, { left, empty, combinations }) {
  const standing = left === null ? "" : empty > 0 ? text("variants.left", { left }) : text("variants.cage_done");
  const heading = element("p", { class: "cage-sum" }, text("variants.cage", { sum }), " ", element("b", {}, standing));
  if (left === null) return [heading, remark("cage_spoilt")];
  if (empty === 0) return [heading];
  if (combinations.length === 0) return [heading, remark("cage_stuck")];

  // Run together, as solvers write them, 138 would be read out as a number.
  const sets = combinations.map((digits) => digits.join("+")).join(text("variants.separator"));
  const figures = combinations.flat().length + combinations.length;
  // On screen it would pass for a sum if it had two digits. Those few always have room for their signs.
  const sign = 2 * combinations.flat().length <= FIGURES_IN_A_LINE ? "+" : "";
  const list = element(
    "ul",
    { class: figures > FIGURES_IN_A_LINE ? "crowded" : "", "aria-hidden": "true" },
    ...combinations.map((digits) => element("li", {}, digits.join(sign))),
  );
  return [heading, list, element("p", { class: "visually-hidden" }, text("variants.combinations", { sets }))];
}
