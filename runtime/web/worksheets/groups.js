// Draws a class's groups, each with its kind and level, and the buttons that put a pupil in one.

import { button, element } from "../shared/dom.js";
import { shared } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { levelsOf, offered } from "./roster.js";

/** @typedef {import("./roster.js").Roster} Roster */

/**
 * Their `input` events go on to the form.
 * @param {Roster} roster
 * @param {(group: import("./roster.js").Group) => void} onRemove
 */
export function groupRows(roster, onRemove) {
  return roster.groups.map((group, index) => {
    const title = roster.titleOf(group);
    const [kind, level] = ["kind", "level"].map((key) => element("select", { "aria-label": text(`worksheet_maker.group_${key}`, { group: title }) }));
    const drawLevels = () => fill(level, "levels", levelsOf(group.kind), group.level);
    fill(kind, "kinds", shared.site.kinds.map(({ id }) => id), group.kind);
    drawLevels();
    kind.hidden = shared.site.kinds.length === 1;
    kind.oninput = () => {
      Object.assign(group, offered(kind.value, group.level));
      drawLevels();
    };
    level.oninput = () => (group.level = level.value);
    const remove = button("×", () => onRemove(group), "button button-quiet");
    remove.setAttribute("aria-label", text("worksheet_maker.remove_group", { group: title }));
    remove.disabled = roster.groups.length === 1;
    const number = element("span", { class: "maker-group-number", "aria-hidden": "true" }, String(index + 1));
    const heading = element("p", {}, number, element("bdi", {}, title), element("span", { class: "maker-group-size" }));
    return element("div", { class: "maker-group" }, heading, kind, level, remove);
  });
}

/** @param {Roster} roster */
export function pupilRows(roster) {
  return roster.pupils.map((pupil, place) => {
    const choices = roster.groups.map((group, index) => {
      const choice = element("input", { type: "radio", name: `place-${place}`, "aria-label": roster.titleOf(group) });
      choice.checked = group === pupil.group;
      choice.oninput = () => (pupil.group = group);
      return element("label", {}, choice, String(index + 1));
    });
    const buttons = element("div", { class: "segmented", role: "radiogroup", "aria-label": pupil.name }, ...choices);
    return element("div", { class: "maker-place" }, element("bdi", {}, pupil.name), buttons);
  });
}

/** @type {(select: HTMLSelectElement, table: string, ids: string[], chosen: string) => void} */
function fill(select, table, ids, chosen) {
  select.replaceChildren(...ids.map((id) => new Option(named(table, id), id, false, id === chosen)));
}
