// The picker: the kinds in their groups, and under them the levels of the one that is pressed.

import { showDialog } from "../dialogs/dialog.js";
import { marks } from "../saves/records.js";
import { changeSettings, settings } from "../saves/settings.js";
import { all, element } from "../shared/dom.js";
import { isClassic, nameParts, trackOf, trackParts } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { requiredStyles } from "../shared/styles.js";
import { offeredTracks } from "../shared/tracks.js";
import { hasPictures } from "../variants/pictures.js";

/** @typedef {(track: string) => string} NoteOf A word on the player's progress in a track, or none. */
/** @typedef {{ id: string, kinds: string[] }} KindGroup */

const STYLES = ["dialogs.css", "picker.css"].map(requiredStyles);

/**
 * @param {import("../game/game.js").Game} game
 * @param {string} current The track on show.
 * @param {(track: string) => void} onChoice
 * @param {NoteOf} [noteOf]
 */
export async function showPicker(game, current, onChoice, noteOf = solvedCounts()) {
  await Promise.all(STYLES.map((styled) => styled()));
  if (document.querySelector("dialog[open]")) return;

  const rule = element("p", { class: "picker-rule", "aria-live": "polite" });
  const levels = element("div", { class: "picker-levels", role: "group", "aria-label": text("picker.levels") });
  const pictures = pictureSwitch();
  const groups = /** @type {KindGroup[]} */ (shared.kind_groups).map((group) => kindGroup(group, turnTo));
  const row = element("div", { class: "picker-kinds", role: "group", "aria-label": text("picker.kinds") }, ...groups);
  const kinds = all("button", row);
  row.hidden = kinds.length < 2;

  /** @param {string} kind */
  function turnTo(kind) {
    for (const button of kinds) button.setAttribute("aria-pressed", String(button.dataset.pickKind === kind));
    rule.textContent = named("kind_rules", kind);
    pictures.hidden = !hasPictures(shared.pictures[offeredTracks(kind)[0]].size);
    levels.replaceChildren(...offeredTracks(kind).map((track) => levelButton(track, track === current, noteOf(track), choose)));
  }

  /** @param {string} track */
  function choose(track) {
    dialog.close();
    onChoice(track);
  }

  // The generator plays any name, even of a kind that the site does not offer.
  const { kind } = trackParts(current);
  turnTo(offeredTracks(kind).length > 0 ? kind : shared.site.kinds[0].id);
  const dialog = showDialog(game, text("picker.title"), row, rule, pictures, levels);
  dialog.classList.add("picker");
  all(kinds.length < 2 ? "[aria-current]" : '[aria-pressed="true"]', dialog)[0]?.focus();
}

/** For the small grids, which a child who does not read digits can play. */
function pictureSwitch() {
  const box = element("input", { type: "checkbox", class: "switch" });
  box.checked = settings.pictures;
  box.onchange = () => changeSettings({ pictures: box.checked });
  const words = element("span", {}, text("picker.pictures"), " ", element("small", {}, text("picker.pictures_note")));
  return element("label", { class: "setting" }, words, box);
}

/** @param {string} track */
function picture(track) {
  const frame = element("span", { class: "picker-picture" });
  // The build drew it from a puzzle's digits; no one's text is in it.
  frame.innerHTML = shared.pictures[track].svg;
  return frame;
}

/** @type {(group: KindGroup, onPress: (kind: string) => void) => HTMLElement} */
function kindGroup({ id, kinds }, onPress) {
  const name = named("kind_groups", id);
  const buttons = kinds.map((kind) => kindButton(kind, () => onPress(kind)));
  return element("div", { role: "group", "aria-label": name }, element("span", { class: "picker-group", "aria-hidden": "true" }, name), ...buttons);
}

/** @type {(kind: string, onPress: () => void) => HTMLElement} */
function kindButton(kind, onPress) {
  // Its hardest puzzle has the fewest digits to hide its lines.
  const hardest = offeredTracks(kind).at(-1) ?? "";
  const button = element("button", { type: "button", "data-pick-kind": kind }, picture(hardest), named("kinds", kind));
  button.onclick = onPress;
  return button;
}

/** @type {(track: string, isCurrent: boolean, note: string, onPress: (track: string) => void) => HTMLElement} */
function levelButton(track, isCurrent, note, onPress) {
  const name = element("strong", {}, named("levels", trackParts(track).level));
  const asks = element("small", {}, named(isClassic(track) ? "level_asks" : "kind_asks", track));
  const button = element("button", { type: "button", "data-track": track }, picture(track), name, " ", element("em", {}, note), " ", asks);
  if (isCurrent) button.setAttribute("aria-current", "true");
  button.onclick = () => onPress(track);
  return button;
}

/** @type {() => NoteOf} */
function solvedCounts() {
  const solved = [...marks()].flatMap(([id, state]) => (state === "solved" && nameParts(id)) || []).map(trackOf);
  return (track) => {
    const count = solved.filter((other) => other === track).length;
    return count > 0 ? text("picker.solved", { count }) : "";
  };
}
