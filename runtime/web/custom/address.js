// An own puzzle's address is its 81 cells, as in `custom.html#530070000…`.

import { shared } from "../shared/site.js";

export const EMPTY_GRID = ".".repeat(81);

/** @type {(givens: string) => string} Zeros, since a trailing dot is often dropped when text is made a link. */
export const hashOf = (givens) => `#${givens.replaceAll(".", "0")}`;

/** @type {(text: string) => string | undefined} The givens, if the text is just 81 cells. */
export const gridIn = (text) => (/^[.\d]{81}$/.test(text) ? text.replaceAll("0", ".") : undefined);

/**
 * An address that a friend can open. That of a downloaded folder is of use to nobody else.
 * @param {string} givens
 */
export function linkTo(givens) {
  const { base_url } = shared.site;
  const page = location.protocol === "file:" && base_url ? new URL("custom.html", base_url) : location.href;
  return new URL(hashOf(givens), page).href;
}
