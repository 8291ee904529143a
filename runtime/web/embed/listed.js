// A collection's puzzles. They come in scripts, since a sandboxed frame may not fetch.

import { loadScript } from "../shared/load.js";
import { page, shared } from "../shared/site.js";

/**
 * Gives nothing if there is no such puzzle, and rejects if its script does not load.
 * @param {{ collection: string, number: number }} listed
 * @returns {Promise<import("./page.js").Found | undefined>}
 */
export async function listedPuzzle({ collection, number }) {
  const folder = Object.keys(page.collections).find((known) => known.toLowerCase() === collection.toLowerCase());
  const script = page.collections[folder ?? ""]?.[Math.floor((number - 1) / page.per_script)];
  if (!script) return undefined;
  await loadScript(script);
  return shared.listed[(number - 1) % page.per_script];
}
