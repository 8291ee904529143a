// The kinds and levels that the site offers, and their words.

import { isClassic, puzzleName, trackOf, trackParts } from "./puzzle.js";
import { shared } from "./site.js";
import { named, text } from "./strings.js";

/**
 * The site's tracks, or those of one kind, easiest first.
 * @param {string} [only]
 */
export const offeredTracks = (only) =>
  shared.site.kinds.flatMap(({ id: kind, levels }) => (only && only !== kind ? [] : levels.map((level) => trackOf({ kind, level }))));

/**
 * The string at `key`, with `{level}` filled in. Outside Classic it is the one at `key_kind`, which also has `{kind}`.
 * @type {(key: string, track: string, values?: Record<string, string | number>) => string}
 */
export function trackText(key, track, values) {
  const { kind, level } = trackParts(track);
  return text(isClassic(track) ? key : `${key}_kind`, { kind: named("kinds", kind), level: named("levels", level), ...values });
}

/**
 * The tracks of the level buttons while `track` is on show: those of its kind, if the site offers that.
 * @param {string} track
 */
export function levelsBeside(track) {
  const ofKind = offeredTracks(trackParts(track).kind);
  return ofKind[0] && !ofKind.includes(shared.site.levels[0]) ? ofKind : shared.site.levels;
}

/** @type {(track: string, number: number) => string} The name of the puzzle that the catalog lists under this number. */
export const catalogName = (track, number) => puzzleName(track, number, shared.site.catalog_symmetry === "symmetric");
