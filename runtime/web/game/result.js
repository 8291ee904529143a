// The card that takes the place of the pad when the puzzle is solved.

import { trackIn, trackStatistics } from "../saves/records.js";
import { all, button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { trackText } from "../shared/tracks.js";
import { timeText } from "./clock.js";
import { openDialog } from "./open-dialog.js";

/** @type {(name: string, value: string | number | null, label?: string) => HTMLElement} */
const figure = (name, value, label = text(`result.${name}`)) =>
  element("div", {}, element("dt", {}, label), element("dd", { "data-result": name }, String(value)));

/**
 * @param {import("./game.js").Game} game
 * @param {import("./session.js").Session} session
 */
export function resultCard(game, { puzzle, view }) {
  const figures = [
    figure("time", timeText(view.saved_milliseconds)),
    figure("score", view.score),
    figure("mistakes", view.mistakes),
    figure("hints", view.hints),
  ];
  let remark = view.mistakes === 0 && view.hints === 0 && !view.assisted ? "flawless" : "well_done";

  const track = trackIn(puzzle.id);
  if (track) {
    const { best } = trackStatistics(track);
    figures.push(figure("best", timeText(best), trackText("result.best", track)));
    if (view.assisted || view.hints > 0) remark = "assisted";
    else if (best === view.saved_milliseconds) remark = "new_best";
  }

  const [next] = all("[data-next]");
  const onward = () => (next ? next.click() : game.restart());
  return element(
    "section",
    { class: "game-result", tabindex: "-1", "aria-label": text("result.title"), "data-remark": remark },
    element("header", {}, element("h2", {}, text("result.title")), element("p", {}, text(`result.${remark}`))),
    element("dl", {}, ...figures),
    element(
      "div",
      { class: "button-row" },
      button(next?.dataset.next || text("result.again"), onward, "button button-primary"),
      button(text("result.share"), () => openDialog(game, "share")),
    ),
  );
}
