// A puzzle as scripts pass it around, and its name. Names are read here as well as in Rust,
// since the 404 page and the service worker have no wasm.

/**
 * @typedef {object} Puzzle
 * @property {string} id What its game is saved under: a name such as `hard-004217`, or for a
 *   puzzle without a number any other text, such as `own:` and its givens.
 * @property {string} givens 81 characters, with `.` for an empty cell.
 * @property {string} [solution]
 * @property {string} [rating] Such as `hard` or `beyond-expert`.
 * @property {string | null} [technique] The hardest needed, such as `hidden-pair`.
 * @property {boolean} [is_fallback] Whether the search met its limit, so that this is not what the level promises.
 * @property {string} [title] Shown in place of level and number.
 * @property {number[]} [notes] Notes to open with: 81 masks, with bit 0 for a 1.
 */

export const LEVELS = ["easy", "medium", "hard", "expert"];

/**
 * @param {string} level
 * @param {number} number
 */
export const puzzleName = (level, number, symmetric = true) =>
  `${level}-${String(number).padStart(6, "0")}${symmetric ? "" : "-asym"}`;

/**
 * The name that was meant, however loosely it was typed: `Hard-4217` is `hard-004217`.
 * @param {string} typed
 */
export function nameIn(typed) {
  const [, level, number, asymmetric] = /^([a-z]+)-0*([1-9]\d{0,5})(-asym)?$/.exec(typed.toLowerCase()) ?? [];
  return LEVELS.includes(level) ? puzzleName(level, Number(number), !asymmetric) : undefined;
}

/**
 * The parts of a name that {@link puzzleName} wrote; nothing for any other id.
 * @param {string} id
 */
export function nameParts(id) {
  const name = nameIn(String(id));
  if (!name || name !== id) return undefined;
  const [level, number, asymmetric] = name.split("-");
  return { level, number, symmetric: !asymmetric };
}
