// Checks a worksheet's choices, and works out what must be made.

import { address, shared } from "../shared/site.js";
import { grouped, text } from "../shared/strings.js";
import { withCommaForThousands } from "../shared/typed-number.js";

/** Enough for a year group. The `worksheet` command takes more. */
const MOST_PUZZLES = 1000;

/** Which field each refusal of the layout is about. */
const FIELD_OF = { no_level: "levels", bad_first: "first", past_last_number: "first" };

/** A choice that cannot be printed. */
export class Refusal extends Error {
  /**
   * @param {string} field
   * @param {string} key Of the message, in the `worksheet_maker` strings.
   * @param {Record<string, string | number>} [values]
   */
  constructor(field, key, values) {
    super(text(`worksheet_maker.${key}`, { most: grouped(MOST_PUZZLES), ...values }));
    this.field = field;
  }
}

/** Where QR codes lead. A downloaded folder with no base URL has no address that a phone could open. */
export function siteForCodes() {
  if (!shared.site.qr_codes) return undefined;
  return shared.site.base_url ?? (location.protocol === "file:" ? undefined : address(""));
}

/**
 * The names of the puzzles and the options of their pages.
 * @param {import("./choices.js").Choices} choices
 * @param {import("../entries/sheets.js").SheetEngine} engine
 * @throws {Refusal}
 */
export function orderFor(choices, engine) {
  const { kind, levels, first, title, answers } = choices;
  const [count, pupils] = ["count", "pupils"].map((field) => wholeNumber(choices, field));
  const longest = engine.titleLimitPassed(title);
  if (longest) throw new Refusal("title", "long_title", { longest });

  const tracks = levels.split(",").map((level) => `${kind}-${level}`).join(",");
  let names;
  try {
    names = engine.select(tracks, withCommaForThousands(first), count, pupils, choices.symmetric === "yes", choices.edition, MOST_PUZZLES).split(" ");
  } catch (key) {
    if (typeof key !== "string") throw key;
    const field = FIELD_OF[/** @type {keyof FIELD_OF} */ (key)] ?? "count";
    throw new Refusal(field, key, { total: grouped(levels.split(",").length * count * pupils) });
  }
  const [nameAndDate, largePrint, rulesBox, pictures] = ["name-and-date", "large-print", "rules", "pictures"].map((name) => choices[name] === "yes");
  const layout = { perPage: Number(choices["per-page"]), pupils, answers, nameAndDate };
  const aids = { largePrint, rulesBox, pictures };
  return { names, options: { title, site: choices.qr === "yes" ? siteForCodes() : undefined, layout, aids } };
}

/**
 * @param {import("./choices.js").Choices} choices
 * @param {string} field
 */
function wholeNumber(choices, field) {
  const typed = withCommaForThousands(choices[field]).normalize("NFKC").trim();
  const value = /^\d+$|^\d[, ]\d{3}$/.test(typed) ? Number(typed.replace(/\D/, "")) : 0;
  if (value < 1 || value > MOST_PUZZLES) throw new Refusal(field, `bad_${field}`);
  return value;
}
