// The level buttons, the line beside them, and the button that opens the picker for all the rest.

import { all, setText } from "../shared/dom.js";
import { load } from "../shared/load.js";
import { isClassic, trackParts } from "../shared/puzzle.js";
import { named } from "../shared/strings.js";
import { withScript } from "../shared/with-script.js";
import { game } from "./start.js";

let shown = "";

/**
 * @param {(track: string) => void} onChoice
 * @param {import("../picker/dialog.js").NoteOf} [noteOf]
 */
export function connectLevels(onChoice, noteOf) {
  for (const button of all("[data-level]")) button.onclick = () => onChoice(button.dataset.level ?? "");
  for (const button of all("[data-picker]")) {
    button.onclick = () => withScript("picker", (picker) => picker.showPicker(game, shown, onChoice, noteOf));
  }
}

/** @param {string} track */
export function drawLevel(track) {
  shown = track;
  for (const button of all("[data-level]")) button.setAttribute("aria-pressed", String(button.dataset.level === track));
  for (const button of all("[data-picker]")) button.toggleAttribute("data-chosen", !all(`[data-level="${track}"]`)[0]);
  const { kind, level } = trackParts(track);
  for (const link of all("[data-maker]")) Object.assign(link, { hash: `kind=${kind}&levels=${level}` });
  if (isClassic(track)) return setText(".game-asks", named("level_asks", track));
  // The other kinds' lines come with the picker, so that the classic game need not load them.
  load("picker").then(
    () => shown === track && setText(".game-asks", named("kind_asks", track)),
    () => shown === track && setText(".game-asks", ""),
  );
}
