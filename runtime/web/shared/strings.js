// The site's words, from content/strings.toml.

import { shared } from "./site.js";

/** @type {(key: string) => string | undefined} */
const find = (key) => key.split(".").reduce((table, name) => table?.[name], /** @type {any} */ (shared.strings));

/** @type {(number: number) => string} With its thousands set off. */
export const grouped = (number) => (number > 999 ? number.toLocaleString(shared.site.locale) : String(number));

/**
 * A string with its `{placeholders}` filled in. A missing string shows as its key.
 * @param {string} key Table and key, such as `game.paused`.
 * @param {Record<string, string | number>} [values] A number called `count` chooses the plural form.
 * @returns {string}
 */
export function text(key, values = {}) {
  const { count } = values;
  if (typeof count !== "number") return fill(find(key) ?? key, values);
  // The build has chosen each string's form for each class of count: see site/load/words/grammar.rs.
  const counted = find(`${key}#${shared.site.count_classes[count < 200 ? count : 100 + (count % 100)]}`);
  return fill(counted ?? find(key) ?? key, { ...values, count: grouped(count) });
}

/**
 * The string for something that data calls `name`, such as `hidden-pair`.
 * @type {(table: string, name: string, values?: Record<string, string | number>) => string}
 */
export const named = (table, name, values) => text(`${table}.${name.replaceAll("-", "_")}`, values);

/**
 * `{level:plural}` is the word as the table `forms.plural` has it, if it does.
 * @type {(phrase: string, values: Record<string, string | number>) => string}
 */
const fill = (phrase, values) =>
  phrase.replace(/\{(\w+):?([^\s{}]*)\}/g, (whole, name, form) => String(shared.strings.forms?.[form]?.[values[name]] ?? values[name] ?? whole));
