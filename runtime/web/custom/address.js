// An own puzzle's address is its 81 cells, as in `custom.html#530070000…`.

export const EMPTY_GRID = ".".repeat(81);

/** @type {(givens: string) => string} Zeros, since a trailing dot is often dropped when text is made a link. */
export const hashOf = (givens) => `#${givens.replaceAll(".", "0")}`;

/** @type {(text: string) => string | undefined} The givens, if the text is just 81 cells. */
export const gridIn = (text) => (/^[.\d]{81}$/.test(text) ? text.replaceAll("0", ".") : undefined);
