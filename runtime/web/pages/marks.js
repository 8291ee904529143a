// Marks the solved and started puzzles in a list, such as the catalog.

import { marks } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { text } from "../shared/strings.js";

export function connectMarks() {
  const entries = all("[data-puzzle]");
  if (entries.length === 0) return;
  const draw = () => {
    const states = marks();
    for (const entry of entries) {
      const state = states.get(entry.dataset.puzzle ?? "");
      if (state) entry.dataset.state = state;
      else delete entry.dataset.state;
      all(".catalog-mark", entry).forEach((mark) => (mark.textContent = state ? text(`game.${state}`) : ""));
    }
  };
  store.onOutsideChange(draw);
  draw();
}
