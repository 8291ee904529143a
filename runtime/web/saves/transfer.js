// Moves all saves between browsers as one file.

import { isNewer, mergeRecords, mergeRotations, saveHeader } from "#wasm/game";
import { objectIn, store } from "./store.js";

const FORMAT = "sudoku-press-saves";
/** Far above what any browser lets a site store. */
const LARGEST_FILE = 20e6;

export function exportedText() {
  const saves = Object.fromEntries(store.entries().sort());
  return JSON.stringify({ format: FORMAT, version: parseInt(saveHeader()), saves }, null, 1);
}

/**
 * Merges an exported file into the saves here. Nothing here is lost.
 * @param {File} file
 * @returns {Promise<{ refused: "wrong_file" | "newer_file" } | Record<string, number>>}
 */
export async function importFile(file) {
  const read = file.size > LARGEST_FILE ? Promise.reject() : file.text();
  const contents = await read.then(JSON.parse).catch(() => undefined);
  if (contents?.format !== FORMAT) return { refused: "wrong_file" };
  if (isNewer(`${contents.version}|`)) return { refused: "newer_file" };
  if (contents.saves?.constructor !== Object) return { refused: "wrong_file" };

  const counts = { added: 0, updated: 0, kept: 0, unreadable: 0 };
  for (const [key, theirs] of Object.entries(contents.saves)) {
    const ours = store.get(key);
    const value = typeof theirs === "string" ? merged(key, theirs) : undefined;
    if (value === undefined) counts.unreadable++;
    else if (key.startsWith("game:")) counts[value === (ours || `${saveHeader()}|`) ? "kept" : ours ? "updated" : "added"]++;
    if (value && value !== ours) store.import(key, value);
  }
  return counts;
}

/** @type {(key: string, theirs: string) => string | undefined} */
function merged(key, theirs) {
  if (key.startsWith("aside:")) return store.get(key) || theirs;
  const merge = key.startsWith("game:") ? mergeRecords : key.startsWith("rotation:") ? mergeRotations : undefined;
  if (!merge) return objectIn(theirs) && (store.get(key) || theirs);

  const alone = merge("", theirs);
  if (alone === undefined) return undefined;
  const both = merge(store.get(key), theirs);
  // What is here is unreadable, or holds moves that the imported game lacks.
  if (both === undefined || both.startsWith("!")) store.setAside(key);
  return both?.replace("!", "") ?? alone;
}
