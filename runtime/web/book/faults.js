// What is wrong with a book, in the page's language and beside its field.

import { all, element } from "../shared/dom.js";
import { shared } from "../shared/site.js";
import { grouped, named, text } from "../shared/strings.js";

/**
 * @typedef {object} Fault
 * @property {string} setting Such as `trim` or `section.0.level`. It may be empty.
 * @property {string} key Of its words in the `book_faults` strings, or `other`.
 * @property {Record<string, string>} [values]
 * @property {string} [message] The command's English.
 */

export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults[0].key);
    this.faults = faults;
  }
}

/**
 * A value that cannot be read has no key of its own, since its setting says what is wrong with it.
 * @type {Record<string, string | undefined>}
 */
const KEYS_BY_SETTING = {
  ...{ title: "long_title", subtitle: "long_title", author: "long_title" },
  ...{ copyright: "long_text", introduction: "long_text", text: "long_text", blurb: "long_text" },
  ...{ edition: "bad_edition", trim: "bad_trim", spine: "bad_spine", numbers: "bad_range", level: "bad_level" },
};

/** These sentences say less than the command's, which therefore follows them. */
const VAGUE = ["other", "bad_puzzle", "bad_label", "not_a_book"];

/** @param {Fault} fault */
function keyOf({ setting, key, values }) {
  if (key === "other") return KEYS_BY_SETTING[setting.split(".").at(-1) ?? ""] ?? key;
  if (key === "grid_too_large" && !values?.trim) return "grid_fits_no_trim";
  return key in shared.strings.book_faults ? key : "other";
}

/** @param {Fault} fault */
export function sentence(fault) {
  const { kind = "", count, most, ...values } = fault.values ?? {};
  return text(`book_faults.${keyOf(fault)}`, { ...values, kind: named("kinds", kind), most: grouped(Number(most)), ...(count && { count: Number(count) }) });
}

/** @type {(fault: Fault) => (Node | string)[]} The lines of the form's own file mean nothing to its user. */
export function inFull(fault) {
  const detail = VAGUE.includes(keyOf(fault)) && fault.message?.replace(/^book\.toml:\d+:\d+: /, keyOf(fault) === "not_a_book" ? "$&" : "");
  return [sentence(fault), ...(detail ? [element("small", { lang: "en" }, detail)] : [])];
}

/**
 * Replaces those on show. Only a fault marks its field as invalid.
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 * @param {Fault[]} warnings
 */
export function showFaults(form, faults, warnings) {
  all(".book-remark", form).forEach((remark) => remark.remove());
  for (const fault of [...faults, ...warnings]) {
    const remark = element("p", { class: `book-remark ${faults.includes(fault) ? "book-fault" : "book-warning"}` }, ...inFull(fault));
    fieldOf(form, fault.setting).append(remark);
  }
  all("[data-field]", form).forEach(describe);
}

/**
 * A setting that has no field on show is reported at the nearest that holds it.
 * @type {(form: HTMLElement, setting: string) => HTMLElement}
 */
function fieldOf(form, setting) {
  const field = all("[data-field]", form).find((field) => field.dataset.field === setting && !field.closest("[hidden]"));
  return field ?? (setting ? fieldOf(form, setting.replace(/\.?[^.]*$/, "")) : form);
}

/** @type {(field: HTMLElement) => HTMLElement[]} */
const controlsOf = (field) => all("input:not([hidden]), select, textarea, .book-choose", field).filter((it) => it.closest("[data-field]") === field);

/** @type {(field: HTMLElement, place: number) => void} Ties a field's hint and remarks to its controls, for screen readers. */
function describe(field, place) {
  const notes = all(":scope > :is(.maker-hint, .book-remark)", field);
  notes.forEach((note, index) => (note.id = `note-${place}-${index}`));
  for (const control of controlsOf(field)) {
    control.setAttribute("aria-describedby", notes.map((note) => note.id).join(" "));
    if (!control.matches("button")) control.setAttribute("aria-invalid", String(notes.some((note) => note.matches(".book-fault"))));
  }
}

/**
 * Goes to the first fault on show, or else to the first warning.
 * @param {HTMLElement} form
 */
export function goToRemark(form) {
  const [remark] = [...all(".book-fault", form), ...all(".book-warning", form)];
  if (!remark?.parentElement) return;
  remark.closest("details")?.setAttribute("open", "");
  controlsOf(remark.parentElement).find((control) => !control.closest("[hidden]"))?.focus({ preventScroll: true });
  remark.scrollIntoView({ block: "center" });
}
