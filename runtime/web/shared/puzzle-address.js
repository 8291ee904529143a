// Reads the address of a numbered puzzle's page, whether or not that page was built.

import { editionSuffix, nameIn, siteEdition } from "./puzzle.js";

/**
 * The name of the site's puzzle at a path that ends like `puzzles/hard/004217.html` or `puzzles/killer/hard/000017.html`.
 * Some hosts drop the `.html`, and people drop the zeros.
 * @param {string} path
 */
export function puzzleAt(path) {
  const [, parts = ""] = /^(?:.*\/)?puzzles\/((?:[^/]+\/)?[a-z]+\/[^/]+?)(?:\.html)?$/.exec(path) ?? [];
  return nameIn(parts.replaceAll("/", "-") + editionSuffix(siteEdition()));
}
