// Reads the address of a numbered puzzle's page, whether or not that page was built.

import { nameParts, puzzleName } from "./puzzle.js";

/**
 * The name of the puzzle at a path that ends like `puzzles/hard/004217.html`.
 * Some hosts drop the `.html`, and people drop the zeros.
 * @param {string} path
 */
export function puzzleAt(path) {
  const [, level, digits, asymmetric] = /(?:^|\/)puzzles\/([a-z]+)\/(\d{1,6})(-asym)?(?:\.html)?$/.exec(path) ?? [];
  const name = puzzleName(level, Number(digits), !asymmetric);
  return Number(digits) > 0 && nameParts(name) ? name : undefined;
}
