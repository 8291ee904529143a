// Moves all saves between browsers as one file.

import { loadVariants } from "../shared/variants.js";
import { copiesOf, dropOutdatedCopies, isCopy, keepCopy, originalKey } from "./copies.js";
import { objectIn, objectText, store } from "./store.js";

/** @typedef {import("./copies.js").Keeper} Keeper */

/**
 * @typedef {object} Imported
 * @property {Keeper} keeper
 * @property {Record<string, number>} counts Of games by what became of them, and of values that are `unreadable`.
 * @property {import("./copies.js").SavedGame[]} rivals The file's side of each game that the player must choose for.
 */

const FORMAT = "sudoku-press-saves";
/** Of the file around the saves. Each of those has a version of its own. */
const VERSION = 1;
/** Far above what any browser lets a site store. */
const LARGEST_FILE = 20e6;

export function exportedText() {
  const saves = { ...Object.fromEntries(store.entries().sort()), ...Object.fromEntries(store.newer) };
  return JSON.stringify({ format: FORMAT, version: VERSION, saves }, null, 1);
}

/**
 * Merges an exported file into the saves here. Nothing is lost: of two games that have parted, the file's becomes a copy.
 * @param {File} file
 * @returns {Promise<{ refused: "wrong_file" | "newer_file" | "not_loaded" } | Imported>}
 */
export async function importFile(file) {
  const read = file.size > LARGEST_FILE ? Promise.reject() : file.text();
  const contents = await read.then(JSON.parse).catch(() => undefined);
  if (contents?.format !== FORMAT) return { refused: "wrong_file" };
  if (contents.version > VERSION) return { refused: "newer_file" };
  if (contents.saves?.constructor !== Object) return { refused: "wrong_file" };
  const keeper = await loadVariants();
  if (!keeper) return { refused: "not_loaded" };

  /** @type {Imported} */
  const imported = { keeper, counts: { added: 0, updated: 0, kept: 0, parted: 0, solved_there: 0, solved_here: 0, unreadable: 0 }, rivals: [] };
  // Copies last, since the games may make them needless.
  const entries = Object.entries(contents.saves).sort(([one], [other]) => Number(isCopy(one)) - Number(isCopy(other)));
  for (const [key, theirs] of entries) {
    const take = isCopy(key) ? takeCopy : key.startsWith("game:") ? takeGame : key.startsWith("rotation:") ? takeRotation : takeObject;
    if (typeof theirs !== "string" || !take(imported, key, theirs)) imported.counts.unreadable++;
  }
  dropOutdatedCopies(keeper);
  imported.rivals = imported.rivals.filter(({ key }) => store.get(key));
  return imported;
}

/** @typedef {(imported: Imported, key: string, theirs: string) => boolean} Take Returns whether the value could be read. */

/** @type {Take} */
function takeGame({ keeper, counts, rivals }, key, theirs) {
  const merged = mergedBy(keeper.mergeRecords, key, theirs);
  if (merged === undefined) return false;
  let [outcome] = merged.split(" ", 1);
  const record = merged.slice(outcome.length + 1);
  if (outcome !== "kept" && record !== store.get(key)) store.import(key, record);
  const isPassedOver = outcome === "parted" || outcome === "solved_here";
  const id = key.slice("game:".length);
  if (isPassedOver && isKnown(keeper, key, theirs)) outcome = "kept";
  else if (isPassedOver) rivals.push({ key: keepCopy(key, theirs), id, saved: theirs });
  if (outcome === "solved_there") rivals.push({ key, id, saved: theirs });
  counts[outcome]++;
  return true;
}

/** @type {Take} */
function takeRotation({ keeper }, key, theirs) {
  const merged = mergedBy(keeper.mergeRotations, key, theirs);
  if (merged) store.import(key, merged);
  return Boolean(merged);
}

/** @type {Take} */
function takeCopy({ keeper }, key, theirs) {
  if (!theirs || isKnown(keeper, originalKey(key), theirs)) return true;
  if (store.get(key)) keepCopy(originalKey(key), theirs);
  else store.set(key, theirs);
  return true;
}

/** @type {Take} */
function takeObject(_imported, key, theirs) {
  const object = objectIn(theirs);
  if (!object) return false;
  const ours = objectIn(store.get(key));
  // Each setting is a choice of its own, and those made here stand.
  if (key === "settings" && ours) store.import(key, objectText({ ...object, ...ours }));
  else if (!store.get(key)) store.import(key, theirs);
  return true;
}

/**
 * Nothing if theirs cannot be read. A damaged value here is set aside, and a newer one keeps theirs out.
 * @type {(merge: Keeper["mergeRecords"], key: string, theirs: string) => string | undefined}
 */
function mergedBy(merge, key, theirs) {
  const both = store.newer.has(key) ? undefined : merge(store.get(key), theirs);
  if (both !== undefined) return both;
  const alone = merge("", theirs);
  if (alone !== undefined) store.reject(key);
  return store.newer.has(key) ? undefined : alone;
}

/** @type {(keeper: Keeper, key: string, theirs: string) => boolean} Whether `key` or a copy of it has all that this value has. */
function isKnown(keeper, key, theirs) {
  const here = [store.get(key), ...copiesOf(key).map(([, value]) => value)];
  const isGame = keeper.glance(theirs) !== null;
  return here.some((ours) => ours === theirs || (isGame && keeper.holds(ours, theirs)));
}
