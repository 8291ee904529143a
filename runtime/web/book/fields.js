// The form's plain fields. A control's name is its setting's path, and only a control that is used changes
// its setting, so all else stays as an opened file had it.

import { all, element } from "../shared/dom.js";
import { siteEdition } from "../shared/puzzle.js";
import { valueAt } from "./draft.js";
import { COLOURS } from "./next-volume.js";
import { books, hasCodes } from "./site.js";

/** @typedef {import("./draft.js").Settings} Settings */
/** @typedef {HTMLInputElement} Control Or a select or a textarea, which are used alike. */

/**
 * Settings that the form shows otherwise than as they are written.
 * @type {Record<string, ((settings: Settings) => unknown) | undefined>}
 */
const SHOWN = {
  edition: ({ edition = siteEdition() }) => edition || "",
  language: ({ language = books.languages[0].tag }) => language,
  qr_codes: hasCodes,
  "cover.colour": ({ cover }) => cover?.colour ?? COLOURS[0],
};

/** @type {(selector: string, within: ParentNode) => Control[]} */
export const controls = (selector, within) => /** @type {Control[]} */ (all(selector, within));

/**
 * A control that the template ticks or selects shows the setting's default.
 * @param {HTMLElement} within
 * @param {Settings} settings
 */
export function fillFields(within, settings) {
  for (const control of controls("[name]", within)) {
    const value = SHOWN[control.name]?.(settings) ?? valueAt(settings, control.name);
    if (control.type === "checkbox") control.checked = value === undefined ? control.defaultChecked : value === true || value === control.value;
    else if (control instanceof HTMLSelectElement) choose(control, value ?? (control.querySelector("[selected]") ?? control.options[0]).getAttribute("value"));
    else control.value = value ?? control.defaultValue;
  }
}

/**
 * A value that the list lacks joins it, as it is written.
 * @type {(select: HTMLSelectElement, value: unknown) => void}
 */
function choose(select, value) {
  const known = [...select.options].find((option) => option.value.toLowerCase() === String(value).toLowerCase());
  (known ?? select.appendChild(element("option", { value: String(value) }, String(value)))).selected = true;
}

/** @type {(control: Control) => unknown} What its setting becomes. Nothing leaves the setting out. */
export function valueOf({ name, type, value, checked, dataset }) {
  if (name === "edition") return value.trim().toLowerCase() || false;
  if (type === "checkbox") return dataset.otherwise ? (checked ? value : dataset.otherwise) : checked;
  return (name.endsWith("per_page") ? Number(value) : value.trim() && value) || undefined;
}

/**
 * Draws what follows from the settings, which is safe while a person types.
 * @param {HTMLElement} form
 * @param {Settings} settings
 */
export function drawConsequences(form, settings) {
  for (const field of all(".book-file", form)) {
    const names = [valueAt(settings, field.dataset.field ?? "") || []].flat();
    all("output", field)[0].textContent = names.join(", ");
    all("[data-action=drop-file]", field)[0].hidden = names.length === 0;
  }
  controls("[name=qr_codes]", form).forEach((control) => (control.checked = hasCodes(settings)));
  all("[data-field='cover.front_words']", form).forEach((field) => (field.hidden = !settings.cover?.front && settings.cover?.front_words !== false));
}

/**
 * The trim is a list of the usual ones, whose last choice shows a field for any other.
 * @param {HTMLElement} form
 * @param {boolean} isChoice Whether the list was just used. If not, it follows the field.
 */
export function drawTrim(form, isChoice) {
  const [[list], [field]] = [controls(".book-trims", form), controls("[name=trim]", form)];
  if (!isChoice) list.value = all("option", list).some((option) => option.getAttribute("value") === field.value) ? field.value : "";
  else if (list.value) field.value = list.value;
  field.hidden = Boolean(list.value);
  return field;
}
