// Two copies of one game side by side, for the player to choose between.

import { changeTo } from "../saves/copies.js";
import { store } from "../saves/store.js";
import { button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { timeText } from "../game/clock.js";
import { boardPicture, progressLines } from "./glance.js";
import { listingOf } from "./listing.js";

/**
 * Asks about each of the file's games in turn. The game here stands unless the other is chosen.
 * @param {import("../saves/copies.js").Keeper} keeper
 * @param {import("../saves/copies.js").SavedGame[]} rivals
 * @param {HTMLElement} place
 * @param {(saved: boolean) => void} onEnd Told whether every choice could be saved.
 */
export function askForChoices(keeper, [rival, ...later], place, onEnd) {
  const saves = [store.get(`game:${rival.id}`), rival.saved];
  const [ours, theirs] = saves.map(keeper.glance);
  /** @param {boolean} saved */
  function next(saved) {
    if (saved && later.length > 0) return askForChoices(keeper, later, place, onEnd);
    place.replaceChildren();
    onEnd(saved);
  }

  /** @type {(saved: string, game: typeof ours, other: typeof ours) => HTMLElement[]} */
  const shown = (saved, game, other) =>
    game
      ? [boardPicture(keeper, game, other), ...progressLines(game)]
      : [element("strong", { class: "glance-solved" }, text("choice.solved", { time: timeText(keeper.solvedIn(saved) ?? -1) }))];
  const here = side("here", shown(saves[0], ours, theirs), ours ? "take_here" : "keep_result", () => next(true));
  const there = side("file", shown(saves[1], theirs, ours), theirs ? "take_file" : "take_result", () => next(changeTo(keeper, rival)));
  const question = text(`choice.${!theirs ? "solved_there" : ours ? "parted" : "solved_here"}`, { title: listingOf(rival.id).title });
  const choice = element(
    "div",
    { class: "choice", role: "group", tabindex: "-1", "aria-labelledby": "choice-question" },
    element("p", { id: "choice-question" }, question),
    here,
    there,
    element("p", {}, element("small", {}, text("choice.note"))),
  );
  place.replaceChildren(choice);
  choice.focus();
}

/** @type {(name: "here" | "file", contents: HTMLElement[], label: string, onChoice: () => void) => HTMLElement} */
const side = (name, contents, label, onChoice) =>
  element("div", {}, element("h4", {}, text(`choice.${name}`)), ...contents, button(text(`choice.${label}`), onChoice));
