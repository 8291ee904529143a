// The level buttons are those of the kind on show. Outside Classic, the picker's button leads them and names that kind.

import { all, element, setText } from "../shared/dom.js";
import { isClassic, trackParts } from "../shared/puzzle.js";
import { named, text } from "../shared/strings.js";
import { levelsBeside } from "../shared/tracks.js";

/**
 * Refills the row, as the `level_row` component fills it for the kind that a page opens on.
 * @param {string} track The one on show.
 */
export function drawLevelRow(track) {
  const [levels, [more], buttons] = [levelsBeside(track), all("[data-picker]"), all("[data-level]")];
  if (!more || buttons[0]?.dataset.level === levels[0]) return;
  const kind = named("kinds", trackParts(levels[0]).kind);
  const made = levels.map((each) => element("button", { type: "button", "data-level": each }, named("levels", trackParts(each).level)));
  buttons.forEach((button) => button.remove());
  if (isClassic(levels[0])) more.before(...made);
  else more.after(...made);
  more.parentElement?.setAttribute("aria-label", text("picker.levels_of", { kind }));
  setText("[data-picker] b", isClassic(levels[0]) ? "" : kind);
}
