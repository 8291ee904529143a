// The level buttons of the home and generator pages, and the line beside them.

import { all, setText } from "../shared/dom.js";
import { text } from "../shared/strings.js";

/** @param {(level: string) => void} onChoice */
export function connectLevels(onChoice) {
  for (const button of all("[data-level]")) button.onclick = () => onChoice(button.dataset.level ?? "");
}

/** @param {string} level */
export function drawLevel(level) {
  for (const button of all("[data-level]")) button.setAttribute("aria-pressed", String(button.dataset.level === level));
  setText(".game-asks", text(`level_asks.${level}`));
}
