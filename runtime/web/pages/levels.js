// The level buttons, the line beside them, and the button that opens the picker for all the rest.

import { all, setText } from "../shared/dom.js";
import { load } from "../shared/load.js";
import { isClassic } from "../shared/puzzle.js";
import { named } from "../shared/strings.js";
import { withScript } from "../shared/with-script.js";
import { game } from "./start.js";

let shown = "";
/** @type {typeof import("../entries/picker.js") | undefined} It has the other kinds' buttons and lines, so that the classic game need not load them. */
let pickerScript;

/**
 * @param {(track: string) => void} onChoice
 * @param {import("../picker/dialog.js").NoteOf} [noteOf]
 */
export function connectLevels(onChoice, noteOf) {
  document.addEventListener("click", ({ target }) => {
    const track = /** @type {Element} */ (target).closest("[data-level]")?.getAttribute("data-level");
    if (track) onChoice(track);
  });
  for (const button of all("[data-picker]")) {
    button.onclick = () => withScript("picker", (picker) => picker.showPicker(game, shown, onChoice, noteOf));
  }
}

/**
 * @param {string} track
 * @param {() => void} [onDrawn] Called again if the buttons are replaced once the picker's script has come.
 */
export function drawLevel(track, onDrawn) {
  shown = track;
  pickerScript?.drawLevelRow(track);
  for (const button of all("[data-level]")) button.setAttribute("aria-pressed", String(button.dataset.level === track));
  for (const button of all("[data-picker]")) button.toggleAttribute("data-chosen", !all(`[data-level="${track}"]`)[0]);
  onDrawn?.();
  if (isClassic(track) || pickerScript) return setText(".game-asks", named(isClassic(track) ? "level_asks" : "kind_asks", track));
  load("picker").then(
    (script) => {
      pickerScript = script;
      drawLevel(shown, onDrawn);
    },
    () => shown === track && setText(".game-asks", ""),
  );
}
