// Which track a page opens on. The home page takes any, and remembers it. A page under `play/`
// keeps to its own level or kind, and leads to another page for the rest.

import { trackIn } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { nameIn, trackOf, trackParts } from "../shared/puzzle.js";
import { address, page, shared } from "../shared/site.js";
import { offeredTracks } from "../shared/tracks.js";

/**
 * The home page has none of these, and a level's page no kind. `links` has each track's own page and worksheet.
 * @type {{ track?: string, kind?: string, links: Record<string, { play: string, maker: string }> }}
 */
const { track: own, kind, links } = page.opening ?? {};
export const firstTrack = own ?? shared.site.levels[0];
const key = kind ? `play:${kind}` : "home";

/** @param {string} track */
const belongsHere = (track) => (own && !kind ? track === own : offeredTracks(kind).includes(track));

/** The track that a kind's page has in its address, as in `play/killer.html#hard`. */
export const addressedTrack = () => [kind ? trackOf({ kind, level: location.hash.slice(1) }) : ""].find(belongsHere);

/** @type {() => string} */
export const openingTrack = () => addressedTrack() ?? [store.getObject(key)?.level].find(belongsHere) ?? firstTrack;

/** The puzzle that a link from another language names. It leaves the address, which would soon be out of date. */
export function takeAddressedName() {
  const name = nameIn(location.hash.slice(1)) ?? "";
  if (!belongsHere(trackIn(name) ?? "")) return "";
  history.replaceState(null, "", location.href.split("#")[0]);
  return name;
}

/**
 * The puzzle that this tab showed before a reload. The saves know only the latest of any tab.
 * @returns {import("../shared/puzzle.js").Puzzle | undefined}
 */
export function shownHere() {
  const puzzle = history.state?.puzzle;
  const track = trackIn(puzzle?.id);
  return track && belongsHere(track) && track === (addressedTrack() ?? track) ? puzzle : undefined;
}

/** @param {string} track */
export function rememberTrack(track) {
  if (kind) history.replaceState(null, "", `#${trackParts(track).level}`);
  if (kind || !own) store.setObject(key, { level: track });
}

/**
 * Goes to the track's page, unless it belongs on this one. Returns whether it did.
 * @param {string} track
 */
export function leaveFor(track) {
  if (belongsHere(track)) return false;
  location.assign(address(links[track].play));
  return true;
}

/** @param {string} track */
export function drawLinks(track) {
  for (const link of all("[data-maker]")) link.setAttribute("href", address(links[track].maker));
}
