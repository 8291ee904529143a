// A bare grid and its name, for when the real layout has not loaded or wasm cannot start.

import { nameParts } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";

/** @param {import("../shared/puzzle.js").Puzzle} puzzle */
export function plainSheet(puzzle) {
  /** @param {number} step */
  const lines = (step) =>
    Array.from({ length: 90 / step }, (_, line) => `M${line * step} 0v90M0 ${line * step}h90`).join("");
  const digits = [...puzzle.givens].map((digit, cell) =>
    /[1-9]/.test(digit) ? `<text x="${(cell % 9) * 10 + 5}" y="${Math.floor(cell / 9) * 10 + 7.3}">${digit}</text>` : "",
  );
  const holder = document.createElement("div");
  holder.innerHTML = `<svg class="sheet" viewBox="-.5 -8 91 99" font-family="Arial,sans-serif" direction="ltr">
<text y="-2" font-size="3"></text><g font-size="6.6" text-anchor="middle">${digits.join("")}</g>
<g fill="none" stroke="black"><path stroke-width=".1" d="${lines(10)}"/><path stroke-width=".4" d="M0 0h90v90H0z${lines(30)}"/></g></svg>`;
  holder.querySelector("text")?.append(caption(puzzle));
  return holder;
}

/** @param {import("../shared/puzzle.js").Puzzle} puzzle */
function caption({ id, title }) {
  const parts = nameParts(id);
  if (!parts) return title ?? text("sheet.own_puzzle");
  const label = text("sheet.puzzle", { level: text(`levels.${parts.level}`), number: parts.number });
  return `${label} · ${text(parts.symmetric ? "sheet.symmetric" : "sheet.asymmetric")}`;
}
