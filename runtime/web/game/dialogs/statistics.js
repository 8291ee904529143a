// Each level's figures, and the way back to unfinished games.

import { isStarted, levelStatistics } from "../../saves/records.js";
import { store } from "../../saves/store.js";
import { element } from "../../shared/dom.js";
import { nameParts } from "../../shared/puzzle.js";
import { address, shared } from "../../shared/site.js";
import { text } from "../../shared/strings.js";
import { puzzleTitle } from "../caption.js";
import { timeText } from "../clock.js";
import { showDialog } from "./dialog.js";

/** @param {import("../game.js").Game} game */
export function showStatistics(game) {
  const headings = ["level", "solved", "best", "average"].map((name) => element("th", { scope: "col" }, text(`statistics.${name}`)));
  const table = element("table", { class: "statistics" }, element("tr", {}, ...headings), ...shared.site.levels.map(levelRow));
  const note = element("p", {}, element("small", {}, text("statistics.note")));
  const dialog = showDialog(game, text("statistics.title"), table, note, ...unfinished(game.puzzle?.id));
  // On the generator page, these links change only the hash.
  dialog.querySelector("ul")?.addEventListener("click", () => dialog.close());
}

/** @param {string} level */
function levelRow(level) {
  const { solved, best, average } = levelStatistics(level);
  const figures = [String(solved), timeText(best), timeText(average)].map((figure) => element("td", {}, figure));
  return element("tr", {}, element("th", { scope: "row" }, text(`levels.${level}`)), ...figures);
}

/** @param {string} [current] */
function unfinished(current) {
  const games = store.entries("game:").filter(([id, saved]) => id !== current && nameParts(id) && isStarted(saved));
  const links = games.sort().map(([id]) => element("a", { href: address(`generator.html#${id}`) }, puzzleTitle({ id })));
  const list = element("ul", { class: "unfinished" }, ...links.map((link) => element("li", {}, link)));
  return links.length > 0 ? [element("h3", {}, text("statistics.unfinished")), list] : [];
}
