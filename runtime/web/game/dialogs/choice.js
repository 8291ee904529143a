// Two copies of one game side by side, for the player to choose between.

import { changeTo } from "../../saves/copies.js";
import { listingOf } from "../../saves/listing.js";
import { store } from "../../saves/store.js";
import { button, element } from "../../shared/dom.js";
import { text } from "../../shared/strings.js";
import { timeText } from "../clock.js";
import { boardPicture, progressLines } from "./glance.js";

/**
 * Asks about each of the file's games in turn. The game here stands unless the other is chosen.
 * @param {import("../../saves/copies.js").Keeper} keeper
 * @param {import("../../saves/copies.js").SavedGame[]} rivals
 * @param {HTMLElement} place
 * @param {(saved: boolean) => void} onEnd Told whether every choice could be saved.
 */
export function askForChoices(keeper, [rival, ...later], place, onEnd) {
  const [ours, theirs] = [store.get(`game:${rival.id}`), rival.saved].map(keeper.glance);
  /** @param {boolean} saved */
  function next(saved) {
    if (saved && later.length > 0) return askForChoices(keeper, later, place, onEnd);
    place.replaceChildren();
    onEnd(saved);
  }

  const here = side("here", ours ? [boardPicture(ours, theirs), ...progressLines(ours)] : [], () => next(true));
  const result = () => element("strong", { class: "glance-solved" }, text("choice.solved", { time: timeText(keeper.solvedIn(rival.saved) ?? -1) }));
  const shown = theirs ? [boardPicture(theirs, ours), ...progressLines(theirs)] : [result()];
  const there = side(theirs ? "file" : "result", shown, () => next(changeTo(keeper, rival)));
  const question = text(theirs ? "choice.parted" : "choice.solved_there", { title: listingOf(rival.id).title });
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

/** @type {(name: "here" | "file" | "result", contents: HTMLElement[], onChoice: () => void) => HTMLElement} */
function side(name, contents, onChoice) {
  const heading = element("h4", {}, text(name === "here" ? "choice.here" : "choice.file"));
  return element("div", {}, heading, ...contents, button(text(`choice.take_${name}`), onChoice));
}
