// The figures of each kind and level.

import { marks, trackIn, trackStatistics } from "../saves/records.js";
import { button, element } from "../shared/dom.js";
import { everyTrack } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { trackText } from "../shared/tracks.js";
import { timeText } from "../game/clock.js";
import { showDialog } from "./dialog.js";
import { showGames } from "./games.js";

/** @param {import("../game/game.js").Game} game */
export function showStatistics(game) {
  const headings = ["level", "solved", "best", "average"].map((name) => element("th", { scope: "col" }, text(`statistics.${name}`)));
  const rows = tracksToShow(game).map(trackRow);
  const table = element("table", { class: "statistics" }, element("tr", {}, ...headings), ...rows);
  const note = element("p", {}, element("small", {}, text("statistics.note")));
  const toGames = button(text("statistics.unfinished"), () => {
    dialog.addEventListener("close", () => showGames(game));
    dialog.close();
  });
  const dialog = showDialog(game, text("statistics.title"), table, note, element("div", { class: "button-row" }, toGames));
}

/**
 * Those of the level buttons, of the puzzle on show, and of any that was solved.
 * @param {import("../game/game.js").Game} game
 */
function tracksToShow(game) {
  const solved = [...marks()].flatMap(([id, state]) => (state === "solved" ? [id] : []));
  const tracks = new Set([...shared.site.levels, ...[game.puzzle?.id ?? "", ...solved].map(trackIn)]);
  return everyTrack().filter((track) => tracks.has(track));
}

/** @type {(track: string) => HTMLElement} */
function trackRow(track) {
  const { solved, best, average } = trackStatistics(track);
  const figures = [String(solved), timeText(best), timeText(average)].map((figure) => element("td", {}, figure));
  return element("tr", {}, element("th", { scope: "row" }, trackText("statistics.track", track)), ...figures);
}
