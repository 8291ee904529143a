// What a book takes from the site, under what it says for itself: as `site/load/print/book.rs` has it for the command.

import { siteEdition } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { Refusal } from "./faults.js";

/** @typedef {import("./draft.js").Settings} Settings */

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} name
 * @property {string | null} folder Where the site has pages in it, if it does.
 * @property {string} volume Such as `Volume {number}`.
 * @property {Record<string, string>} words Those that a book prints.
 */

/** @type {{ base_url: string | null, longest_base_url: number, languages: Language[] }} The site's languages come first. */
export const books = shared.books;

/** @type {(settings: Settings) => Language | undefined} The one of that tag, or else one like it. */
export function languageOf({ language = books.languages[0].tag }) {
  const having = (/** @type {(tag: string) => string} */ part) => books.languages.find(({ tag }) => part(tag.toLowerCase()) === part(language.toLowerCase()));
  return having((tag) => tag) ?? having((tag) => tag.split("-")[0]);
}

/** @type {(settings: Settings) => boolean} */
export const hasCodes = (settings) => settings.qr_codes ?? (shared.site.qr_codes && Boolean(settings.base_url || books.base_url));

/** @param {Settings} settings */
export function siteFor(settings) {
  const language = languageOf(settings);
  if (!language) throw new Refusal([{ setting: "language", key: "no_language" }]);
  const base = settings.base_url ? tidyAddress(settings.base_url) : books.base_url;
  const address = base && hasCodes(settings) ? base + (language.folder ?? "") : null;
  if (address && address.length > books.longest_base_url) {
    throw new Refusal([{ setting: "base_url", key: "long_address", values: { most: String(books.longest_base_url) } }]);
  }
  const [firstTrack] = shared.site.levels;
  return {
    edition: siteEdition(),
    week: shared.site.week ?? Array(7).fill(firstTrack),
    firstTrack,
    words: language.words,
    language: language.folder === null ? settings.language : language.tag,
    address,
  };
}

/** @param {string} typed */
function tidyAddress(typed) {
  try {
    const { origin, pathname } = new URL(typed);
    if (/^\s*https?:\/\/[^@?#]+$/i.test(typed) && !/\.html?$/i.test(pathname)) return `${origin}${`${pathname}/`.replace(/\/+/g, "/")}`;
  } catch {
    // It is no address at all.
  }
  throw new Refusal([{ setting: "base_url", key: "bad_address" }]);
}
