// An own puzzle is one text: its cells, and then a colon and its rules unless they are classic.
// That text is its address, as in `custom.html#530070000…` and `custom.html#000…:thermo:t111213`.

export const EMPTY_GRID = ".".repeat(81);

/** @type {(puzzle: string) => string} Zeros, since a trailing dot is often dropped when text is made a link. */
export const hashOf = (puzzle) => `#${puzzle.replaceAll(".", "0")}`;

/** @type {(givens: string, rules?: string) => string} */
export const puzzleOf = (givens, rules) => (rules ? `${givens}:${rules}` : givens);

/** @param {string} puzzle */
export function partsOf(puzzle) {
  const [givens, ...rules] = puzzle.split(":");
  return { givens, rules: rules.join(":") };
}

/**
 * The puzzle, if the text has the form of one. Only the checker can tell whether its rules are sound.
 * @param {string} text
 */
export function puzzleIn(text) {
  const { givens, rules } = partsOf(text.replace(/%3A/gi, ":"));
  const fits = rules ? /^[.\dA-G]+$/.test(givens) && /^[\w:~-]+$/.test(rules) : /^[.\d]{81}$/.test(givens);
  return fits ? puzzleOf(givens.replaceAll("0", "."), rules) : undefined;
}

/** @type {(puzzle: string) => number} */
export const givenCount = (puzzle) => partsOf(puzzle).givens.replaceAll(".", "").length;
