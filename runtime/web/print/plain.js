// A bare grid and its name, for when the real layout has not loaded or wasm cannot start.

import { puzzleTitle, ratingSentence } from "../game/caption.js";
import { element } from "../shared/dom.js";
import { nameParts } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";

/**
 * One page, as markup. A cell is 10 units wide.
 * @param {import("../shared/puzzle.js").Puzzle} puzzle
 */
export function plainSheet(puzzle) {
  /** @type {(step: number) => string} */
  const lines = (step) => Array.from({ length: 90 / step }, (_, at) => `M${at * step} 0v90M0 ${at * step}h90`).join("");
  /** @type {(digit: string, cell: number) => string} */
  const given = (digit, cell) =>
    Number(digit) ? `<text x="${(cell % 9) * 10 + 5}" y="${Math.floor(cell / 9) * 10 + 7.3}">${digit}</text>` : "";
  /** @type {(words: string) => string} */
  const escaped = (words) => element("p", {}, words).innerHTML;
  return (
    `<svg class="sheet" viewBox="-.5 -8 91 103" font-family="Arial,sans-serif" direction="ltr">` +
    `<text y="-2" font-size="3">${escaped(caption(puzzle))}</text>` +
    `<text y="93" font-size="1.2">${puzzle.is_fallback ? escaped(ratingSentence(puzzle)) : ""}</text>` +
    `<g font-size="6.6" text-anchor="middle">${[...puzzle.givens].map(given).join("")}</g>` +
    `<g fill="none" stroke="black"><path stroke-width=".1" d="${lines(10)}"/>` +
    `<path stroke-width=".5" d="M0 0h90v90H0z${lines(30)}"/></g></svg>`
  );
}

/** @param {import("../shared/puzzle.js").Puzzle} puzzle */
function caption({ id, title, occasion }) {
  const name = nameParts(id);
  // The title of an asymmetric puzzle says so itself.
  return name ? [occasion, puzzleTitle({ id }), name.symmetric && text("symmetries.symmetric")].filter(Boolean).join(" · ") : (title ?? "");
}
