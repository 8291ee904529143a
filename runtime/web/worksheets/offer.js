// The maker's form shows only the choices that the site offers for the chosen kind.

import { all } from "../shared/dom.js";
import { shared } from "../shared/site.js";
import { siteForCodes } from "./order.js";
import { offered } from "./roster.js";

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const inputsNamed = (form, name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);

/** @type {Set<HTMLInputElement>} Switches that the teacher changed, and that the chosen kind lacks. They come back as they were. */
const waiting = new Set();

/** @param {HTMLFormElement} form */
export function resetForm(form) {
  form.reset();
  waiting.clear();
}

/** @param {HTMLFormElement} form */
export const lacksWantedPictures = (form) => inputsNamed(form, "pictures").some((box) => waiting.has(box));

/** @type {(form: HTMLFormElement) => string} `class` for one sheet, `pupils` for numbered ones, or `names`. */
export const audienceOf = (form) => String(new FormData(form).get("audience") ?? "pupils");

/**
 * Shows the parts of the form that its other choices call for.
 * @param {HTMLFormElement} form
 */
export function showParts(form) {
  const audience = audienceOf(form);
  for (const part of all("[data-audience]", form)) part.hidden = !part.dataset.audience?.split(" ").includes(audience);
  for (const part of all(".maker-pupils", form)) part.hidden = audience !== "pupils";
  for (const part of all(".maker-word", form)) {
    // A 16×16 has letters, and no word.
    const takesWord = audience === "names" || part.dataset.kinds?.split(" ").includes(chosenKind(form).id);
    part.hidden = !takesWord || !new FormData(form).has("letters");
  }
  // A QR code would give a hidden level away.
  for (const part of all(".maker-qr", form)) part.hidden = !siteForCodes() || new FormData(form).has("hide-level");
}

/**
 * An owner's template may have no field for the kind, and then gets the site's first.
 * @param {HTMLFormElement} form
 */
export function chosenKind(form) {
  const chosen = new FormData(form).get("kind");
  return shared.site.kinds.find(({ id }) => id === chosen) ?? shared.site.kinds[0];
}

/**
 * Takes away what the kind lacks. If that leaves no level ticked, it ticks the easiest main one.
 * A class by name may have any of the site's kinds.
 * @param {HTMLFormElement} form
 */
export function fitFormToKind(form) {
  const { id, levels } = chosenKind(form);
  const boxes = inputsNamed(form, "levels");
  for (const box of boxes) offer(box, levels.includes(box.value));
  const hasGroups = audienceOf(form) === "names";
  for (const box of inputsNamed(form, "symmetric")) offerSwitch(box, id === "classic" && !hasGroups, true);
  for (const box of signBoxes(form)) {
    const kinds = box.dataset.kinds ?? "";
    offerSwitch(box, hasGroups ? kinds !== "" : kinds.split(" ").includes(id), false);
  }
  if (boxes.some((box) => box.checked)) return;
  for (const box of boxes) box.checked = box.value === offered(id).level;
}

/** @type {(form: HTMLFormElement) => HTMLInputElement[]} The switches for what a small grid has in place of digits. */
const signBoxes = (form) => ["pictures", "letters"].flatMap((name) => inputsNamed(form, name));

/**
 * Ticking pictures unticks letters, and the other way round.
 * @param {HTMLFormElement} form
 */
export function keepOneSign(form) {
  const boxes = signBoxes(form);
  for (const box of boxes) box.addEventListener("input", () => boxes.forEach((other) => (other.checked &&= other === box)));
}

/**
 * A class in which all have different puzzles needs its key, so choosing one adds it.
 * @param {HTMLFormElement} form
 */
export function addKeysForClass(form) {
  const choice = (/** @type {string} */ name, /** @type {string} */ value) => inputsNamed(form, name).find((input) => input.value === value);
  choice("audience", "names")?.addEventListener("input", () => {
    const keys = choice("answers", "yes");
    if (keys && choice("answers", "no")?.checked) keys.checked = true;
  });
}

/**
 * Large print and tiles want room, so ticking either goes from a small grid to one a page.
 * @param {HTMLFormElement} form
 */
export function enlargeOnTick(form) {
  for (const box of ["large-print", "pictures"].flatMap((name) => inputsNamed(form, name))) {
    box.addEventListener("input", () => {
      if (!box.checked || Number(new FormData(form).get("per-page")) <= 2) return;
      for (const layout of inputsNamed(form, "per-page")) layout.checked = layout.value === "1";
    });
  }
}

/** @type {(box: HTMLInputElement, isOffered: boolean) => void} */
function offer(box, isOffered) {
  box.disabled = (box.closest("label") ?? box).hidden = !isOffered;
  box.checked &&= isOffered;
}

/**
 * @param {HTMLInputElement} box
 * @param {boolean} isOffered
 * @param {boolean} otherwise Whether it counts as ticked while it is away.
 */
function offerSwitch(box, isOffered, otherwise) {
  const isChanged = waiting.delete(box) || (!box.disabled && box.checked !== otherwise);
  if (isChanged && !isOffered) waiting.add(box);
  offer(box, isOffered);
  box.checked = isChanged && isOffered ? !otherwise : otherwise;
}
