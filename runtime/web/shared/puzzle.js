// A puzzle as scripts pass it around, and its name. Names are read here as well as in Rust,
// since the 404 page and the service worker have no wasm.

/**
 * @typedef {object} Puzzle
 * @property {string} id What its game is saved under: a name such as `hard-004217`, or for a
 *   puzzle without a number any other text, such as `own:` and its givens.
 * @property {string} givens A character for each cell in play, with `.` for an empty one and `A` to `G` for 10 to 16.
 * @property {string} [rules] Such as `6x6` or `killer:MAP:SUMS`. Absent or empty for the classic game.
 * @property {string} [kind] Such as `classic` or `killer`.
 * @property {string | null} [level] One of the eight. That of a numbered puzzle is the one in its name.
 * @property {string} [solution]
 * @property {string} [rating] Such as `hard` or `beyond-expert`.
 * @property {string | null} [technique] The hardest needed, such as `hidden-pair`.
 * @property {boolean} [is_fallback] Whether the search met its limit, so that this is not what the level promises.
 * @property {string} [title] Shown in place of level and number.
 * @property {Origin} [listed] Where it comes from, if its title is in the site's words. The list of games words that again.
 * @property {string} [occasion] Printed above it, such as the day whose puzzle it is.
 * @property {string} [practises] The technique that it is an exercise in.
 * @property {[pen: number, digit: number, cells: number[]][]} [inherited] Another player's moves, which each attempt begins with.
 * @property {number[]} [notes] Notes to open with: a mask for each cell, with bit 0 for a 1.
 */

/**
 * Where a game comes from, as far as its id does not tell.
 * @typedef {object} Origin
 * @property {string} [page] That of a daily game or an exercise.
 * @property {string} [collection] The title that the owner gave it.
 * @property {number} [number] The puzzle's place in the collection.
 * @property {string | null} [name] What the collection's file calls the puzzle.
 */

/** @type {() => string[]} Each kind at each of its levels, whether or not the site offers it. The build supplies them. */
export const everyTrack = () => /** @type {any} */ (globalThis).sudokuPress.tracks;

/** @type {() => string} The word of the site's edition, or nothing if it has the common one. */
export const siteEdition = () => /** @type {any} */ (globalThis).sudokuPress.edition;

/** @type {(edition: string) => string} */
export const editionSuffix = (edition) => edition && `@${edition}`;

/** @type {(parts: { kind: string, level: string }) => string} A kind and a level as one word: `hard` or `killer-hard`. */
export const trackOf = ({ kind, level }) => (kind === "classic" ? level : `${kind}-${level}`);

/** @param {string} track */
export function trackParts(track) {
  const [level, kind = "classic"] = track.split("-").reverse();
  return { kind, level };
}

/** @type {(track: string) => boolean} Only these come with asymmetric givens too. */
export const isClassic = (track) => !track.includes("-");

/**
 * @param {string} track
 * @param {number} number
 */
export const puzzleName = (track, number, symmetric = true, edition = siteEdition()) =>
  `${track}-${String(number).padStart(6, "0")}${symmetric || !isClassic(track) ? "" : "-asym"}${editionSuffix(edition)}`;

export const randomNumber = () => (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999) + 1;

/**
 * The name that was meant, however loosely it was typed: `Hard-4217` is `hard-004217`, of the common edition.
 * @param {string} typed
 */
export function nameIn(typed) {
  const plain = typed.toLowerCase().replace(/×|%c3%97/, "x").replace("%40", "@");
  const [, track, number, asymmetric, edition = ""] = /^(?:classic-(?=[a-z]+-\d))?(.+)-0*([1-9]\d{0,5})(-asym)?(?:@([a-z][a-z\d]{0,11}))?$/.exec(plain) ?? [];
  return everyTrack().includes(track) && (!asymmetric || isClassic(track)) ? puzzleName(track, Number(number), !asymmetric, edition) : undefined;
}

/**
 * The parts of a name that {@link puzzleName} wrote; nothing for any other id.
 * @param {string} id
 */
export function nameParts(id) {
  if (!id || nameIn(String(id)) !== id) return undefined;
  const [plain, edition = ""] = id.split("@");
  const [track, number, asymmetric] = plain.split(/-(\d{6})/);
  return { ...trackParts(track), number, symmetric: !asymmetric, edition, fullNumber: number + editionSuffix(edition) };
}
