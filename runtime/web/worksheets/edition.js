// The edition of a worksheet. It is no field of the form: it comes with an address, or is the site's.

import { all, element } from "../shared/dom.js";
import { editionSuffix, everyTrack, nameIn, siteEdition } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";

/** @type {(form: HTMLFormElement) => string} Empty for the common one. */
export const editionOf = (form) => form.dataset.edition ?? siteEdition();

/**
 * An address with choices and no edition may be a bookmark from before the site had one, and keeps its puzzles.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} wanted
 * @returns {boolean} Whether it can be an edition.
 */
export function takeEdition(form, wanted) {
  const word = (wanted.get("edition") ?? (String(wanted) ? "" : siteEdition())).toLowerCase();
  const isWord = Boolean(nameIn(`${everyTrack()[0]}-1${editionSuffix(word)}`));
  form.dataset.edition = isWord ? word : siteEdition();
  drawNote(form);
  return isWord;
}

/** @param {HTMLFormElement} form */
function drawNote(form) {
  all(".maker-edition").forEach((note) => note.remove());
  const edition = editionOf(form);
  if (edition === siteEdition()) return;
  const button = element("button", { type: "button", class: "button" }, text("worksheet_maker.own_edition"));
  button.onclick = () => {
    form.dataset.edition = siteEdition();
    drawNote(form);
    form.dispatchEvent(new Event("input"));
  };
  const which = edition ? text("worksheet_maker.other_edition", { edition }) : text("worksheet_maker.common_edition");
  form.prepend(element("p", { class: "maker-edition" }, `${which} `, button));
}
