// Show the answer, on a prebuilt page, in the symbols of the board above it.

import { all } from "../shared/dom.js";

/** @param {import("../game/board.js").Look} look */
export function drawAnswer({ symbol, say }) {
  for (const cell of all("details.answer td")) {
    const digit = Number((cell.dataset.digit ??= cell.textContent ?? ""));
    cell.replaceChildren(symbol(digit));
    cell.setAttribute("aria-label", say(digit));
  }
}
