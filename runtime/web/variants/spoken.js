// What a screen reader is told of the grids, houses, cages, lines and marks that a cell is part of.

import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { gridsAt, placeOf } from "./plan.js";

/** @typedef {import("./layout.js").Layout} Layout */

/**
 * @param {Layout} layout
 * @returns {Partial<import("../game/board.js").Look>}
 */
export function spokenLook(layout) {
  const { plan, houses, cages, constraints } = layout;
  const places = plan.squares.map((_, cell) => (plan.corners.length > 1 ? gridsAt(plan, cell).map((grid) => text(`variants.in_grid_${grid + 1}`)) : []));
  for (const house of houses) house.cells.forEach((cell) => places[cell].push(houseWords(house)));
  cages.forEach(({ cells, sum }, index) => {
    for (const cell of cells) places[cell].push(text("variants.in_cage", { number: index + 1, count: cells.length, sum }));
  });
  for (const constraint of constraints) constraint.cells.forEach((cell, place) => places[cell].push(constraintWords(layout, constraint, place)));
  const words = places.map((parts) => parts.filter(Boolean).join(text("variants.separator")));
  return {
    placed: (name, cell) => (words[cell] ? text("variants.placed", { name, places: words[cell] }) : name),
    completed: shared.strings.variants[`completed_${houses.at(-1)?.kind}`],
  };
}

/**
 * A house has words of its own, or its kind's with a number. A box has none, since row and column give it.
 * @param {import("#wasm/variants").HouseView} house
 */
function houseWords({ kind, number }) {
  const key = [`in_${kind}_${number}`, `in_${kind}`].find((key) => key in shared.strings.variants);
  return key ? text(`variants.${key}`, { number }) : "";
}

/**
 * The words name the next cell, so that a line can be followed, and a dot's other cell found.
 * @type {(layout: Layout, constraint: import("#wasm/variants").ConstraintView, place: number) => string}
 */
function constraintWords({ plan, constraints }, constraint, place) {
  const { rule, cells } = constraint;
  const [row, column] = placeOf(plan, cells[(place + 1) % cells.length]);
  const number = constraints.filter((other) => other.rule === rule).indexOf(constraint) + 1;
  const end = `in_${rule}_${place === 0 ? "start" : place === cells.length - 1 ? "end" : ""}`;
  const values = { number, place: place + 1, total: cells.length, row: row + 1, column: column + 1 };
  return text(`variants.${end in shared.strings.variants ? end : `in_${rule}`}`, values);
}
