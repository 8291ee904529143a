// The links to the maker fill in a title such as "Easy Sudoku". It follows the kind and the levels until the teacher changes it.

import { trackOf } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";
import { trackText } from "../shared/tracks.js";
import { audienceOf, chosenKind, inputsNamed } from "./offer.js";

export class SiteTitle {
  #form;
  /** @type {string | undefined} What the site last put in the field. */
  #filled;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
  }

  /** Call it when an address has set the form. The title is the site's if it is what the site calls those choices. */
  recognise() {
    const title = new FormData(this.#form).get("title");
    // A mixed pack may have only one level.
    this.#filled = [this.#worded(), this.#worded("mixed_title")].find((worded) => worded === title);
  }

  /** Call it when the form has changed. */
  follow() {
    const [field] = inputsNamed(this.#form, "title");
    if (!field || field.value !== this.#filled) this.#filled = undefined;
    else field.value = this.#filled = this.#worded() ?? field.value;
  }

  /** @param {string} [key] Of the `worksheets` strings. */
  #worded(key) {
    const data = new FormData(this.#form);
    // The title must not give a hidden level away, nor claim one for all groups.
    if (data.has("hide-level") || audienceOf(this.#form) === "names") return text("worksheets.plain_title");
    const levels = data.getAll("levels").map(String);
    if (levels.length === 0) return undefined;
    const track = trackOf({ kind: chosenKind(this.#form).id, level: levels[0] });
    return trackText(`worksheets.${key ?? (levels.length > 1 ? "mixed_title" : "level_title")}`, track);
  }
}
