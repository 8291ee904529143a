// Where a board's cells lie: in one grid, or in several with gaps between them.

import { element } from "../shared/dom.js";

/** @typedef {import("./layout.js").Plan} Plan */

/** @type {(plan: Plan, cell: number) => number[]} Its row and column, from 0. */
export const placeOf = ({ side, squares }, cell) => [Math.floor(squares[cell] / side), squares[cell] % side];

/** @type {(plan: Plan, cell: number) => number[]} The places among the corners of the grids that hold it. */
export function gridsAt(plan, cell) {
  const place = placeOf(plan, cell);
  return [...plan.corners.keys()].filter((grid) => plan.corners[grid].every((line, axis) => place[axis] >= line && place[axis] < line + plan.digits));
}

/**
 * The body of the board's table, as the filter `board_rows` writes it on a prebuilt page.
 * @param {Plan} plan
 */
export function tableBody(plan) {
  const rows = Array.from({ length: plan.side }, () => element("tr"));
  plan.squares.forEach((square, cell) => {
    const [row, column] = placeOf(plan, cell);
    const gap = rows[row].firstChild ? square - plan.squares[cell - 1] - 1 : column;
    rows[row].append(element("td", gap > 0 ? { "data-gap": String(gap) } : {}));
  });
  return element("tbody", {}, ...rows);
}

/**
 * Where keys lead. Arrows jump over a gap, and stop at the last cell in their way.
 * @param {Plan} plan
 * @returns {typeof import("../game/key-layout.js").STEPS}
 */
export function stepsOn(plan) {
  /** @type {(axis: number, pick: (line: number[], from: number) => number | undefined) => (cell: number) => number} */
  const along = (axis, pick) => (cell) => {
    const line = [...plan.squares.keys()].filter((other) => placeOf(plan, other)[axis] === placeOf(plan, cell)[axis]);
    return pick(line, line.indexOf(cell)) ?? cell;
  };
  return {
    ArrowLeft: along(0, (row, from) => row[from - 1]),
    ArrowRight: along(0, (row, from) => row[from + 1]),
    ArrowUp: along(1, (column, from) => column[from - 1]),
    ArrowDown: along(1, (column, from) => column[from + 1]),
    Home: along(0, (row) => row[0]),
    End: along(0, (row) => row.at(-1)),
  };
}
