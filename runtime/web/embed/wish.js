// What the address of embed.html asks for.

import { everyTrack, nameIn } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";

/**
 * @typedef {object} Wish
 * @property {string} [name] One numbered puzzle.
 * @property {string} [track] Any puzzle of this track, or with `daily` today's.
 * @property {boolean} [daily] Its track may be {@link WEEK}.
 * @property {{ collection: string, number: number }} [listed] A collection's folder, and a place in it.
 */

/** Stands for whichever track the site's week gives the day. */
export const WEEK = "week";

/**
 * @param {string} typed The hash, without its `#`.
 * @returns {Wish | undefined}
 */
export function readWish(typed) {
  const [, collection, number] = /^(collections\/[^/]+\/)([1-9]\d*)(?:\.html)?$/.exec(typed) ?? [];
  if (collection) return { listed: { collection, number: Number(number) } };
  const name = nameIn(typed);
  if (name) return { name };
  const [, daily, rest] = /^(today\b-?)?(.*)$/.exec(typed.toLowerCase()) ?? [];
  if (daily && !rest && shared.site.week) return { track: WEEK, daily: true };
  // A kind alone stands for its easiest level.
  const track = rest ? everyTrack().find((track) => track === rest || track.startsWith(`${rest}-`)) : shared.site.levels[0];
  return track ? { track, daily: Boolean(daily) } : undefined;
}
