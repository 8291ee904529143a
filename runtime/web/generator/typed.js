// Reads the number box: a number alone, a puzzle's name, its address, or its label as a sheet prints it.

import { puzzleAt } from "../shared/puzzle-address.js";
import { everyTrack, isClassic, nameIn, nameParts, puzzleName, siteEdition, trackOf, trackParts } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { withCommaForThousands } from "../shared/typed-number.js";

/** @typedef {{ kind?: string, level?: string, symmetry?: string }} Meaning */

/** @type {(words: string) => string} With no case, accents or wide forms, with `ae` and `ä` alike, and with `4 × 4` as `4x4`. */
const plain = (words) =>
  words
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase()
    .replace(/([aou])e+/g, "$1")
    .replaceAll("ß", "ss")
    .replace(/(?<!\d)(\d)\s*[x×*]\s*(?=\1)/g, "$1x");

/**
 * Each word that a label can have, in data and in one language.
 * @param {Record<string, any>} strings
 */
function labelWords({ kinds, levels, puzzle, sheet, symmetries, number_box, forms }) {
  /** @type {[string, Meaning][]} */
  const words = [["asym", { symmetry: "asymmetric" }]];
  for (const { kind, level } of everyTrack().map(trackParts)) {
    words.push([kind, { kind }], [kinds[kind], { kind }], [level, { level }], [levels[level], { level }]);
  }
  for (const symmetry of Object.keys(symmetries)) words.push([symmetry, { symmetry }], [symmetries[symmetry], { symmetry }]);
  // Such as "Schweres" for "Schwer".
  for (const [word, meaning] of [...words]) {
    for (const form of Object.values(forms ?? {})) if (form[word]) words.push([form[word], meaning]);
  }

  /** @type {(phrase: string) => string[]} */
  const wordsOf = (phrase) => phrase.replace(/\{.*?\}/g, " ").match(/[\p{L}\p{M}]+/gu) ?? [];
  // What a translated label adds to its parts, such as "Nr.", means nothing.
  const fillers = wordsOf([puzzle.label, puzzle.label_kind, sheet.puzzle, sheet.puzzle_kind, number_box.ignored].join(" "));
  for (const word of wordsOf(puzzle.label_asymmetric)) if (!fillers.includes(word)) words.push([word, { symmetry: "asymmetric" }]);
  for (const word of fillers) words.push([word, {}]);
  return words.map(([word, meaning]) => ({ word: plain(word), meaning }));
}

/** The words of all the site's languages: longest first, and then the page's own first. */
const vocabulary = () => [shared.strings, ...(shared.label_words ?? [])].flatMap(labelWords).sort((a, b) => b.word.length - a.word.length);

/**
 * Takes the known words out, in whatever order they come.
 * @param {string} typed
 */
function takeWords(typed) {
  let rest = plain(typed);
  /** @type {Meaning[]} */
  const meanings = [];
  for (const { word, meaning } of vocabulary()) {
    if (!word || !rest.includes(word)) continue;
    rest = rest.replace(word, " ");
    meanings.push(meaning);
  }
  // A minus sign in front of a number alone is a mistake, not a separator.
  return { meanings, rest: meanings.length > 0 ? rest.replace(/^[\s\p{P}°]+|[\s\p{P}]+$/gu, "") : typed };
}

/** @type {(kind: string, level: string) => string} The kind's hardest level that is no harder than `level`, or else its easiest. */
function nearestLevel(kind, level) {
  const ladder = everyTrack().filter(isClassic);
  const levels = ladder.filter((each) => everyTrack().includes(trackOf({ kind, level: each })));
  return levels.findLast((each) => ladder.indexOf(each) <= ladder.indexOf(level)) ?? levels[0];
}

/**
 * A level alone is Classic, symmetric and of the common edition, as in a label. A bare number is of the site's edition.
 * Whatever else is left out stays as near as it can to what it is `now`.
 * @param {string} typed
 * @param {{ track: string, symmetric: boolean }} now
 * @param {(text: string) => number | undefined} puzzleNumber
 * @returns {{ name?: string, number?: number, problem?: string }}
 */
export function readTyped(typed, now, puzzleNumber) {
  const linked = puzzleAt(typed.trim()) ?? nameIn(typed.trim().split("#").pop() ?? "");
  if (linked) return { name: linked, number: Number(nameParts(linked)?.number) };

  // The edition goes first, since its word may hold any of the others.
  const [ending = "", word] = /[@＠]\s*([\p{L}\p{N}]*)/u.exec(typed) ?? [];
  const { meanings, rest } = takeWords(typed.replace(ending, ending && " ").trim());
  /** @type {Meaning} */
  const said = Object.assign({}, ...meanings);
  const isMixed = meanings.some((meaning) => Object.entries(meaning).some(([part, value]) => said[/** @type {keyof Meaning} */ (part)] !== value));
  const number = puzzleNumber(withCommaForThousands(rest));
  if (isMixed) return { number, problem: text("number_box.two_names") };
  if (!number) return { problem: text(/\p{L}/u.test(rest) && /\d/.test(rest) && meanings.length > 0 ? "number_box.unknown_word" : "generator.bad_number") };

  const current = trackParts(now.track);
  const { kind = said.level ? "classic" : current.kind, level = nearestLevel(kind, current.level) } = said;
  const track = trackOf({ kind, level });
  if (!everyTrack().includes(track)) {
    const levels = everyTrack().map(trackParts).filter((other) => other.kind === kind).map((other) => named("levels", other.level));
    return { number, problem: text("number_box.no_such_level", { kind: named("kinds", kind), levels: levels.join(text("number_box.separator")) }) };
  }
  if (said.symmetry === "asymmetric" && !isClassic(track)) return { number, problem: text("number_box.only_classic") };
  const symmetric = said.symmetry ? said.symmetry === "symmetric" : Boolean(said.level) || now.symmetric;
  const edition = word?.normalize("NFKC") ?? (said.level || said.kind ? "" : siteEdition());
  const name = word === "" ? undefined : nameIn(puzzleName(track, number, symmetric, edition));
  return name ? { name, number } : { number, problem: text("number_box.bad_edition") };
}
