// The site's words, from content/strings.toml.

import { shared } from "./site.js";

/**
 * A string with its `{placeholders}` filled in. A missing string shows as its key.
 * @param {string} key Table and key, such as `game.paused`.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function text(key, values = {}) {
  const found = key.split(".").reduce((table, name) => table?.[name], shared.strings);
  return fill(typeof found === "string" ? found : key, values);
}

/**
 * The string for something that data calls `name`, such as `hidden-pair`.
 * @type {(table: string, name: string, values?: Record<string, string | number>) => string}
 */
export const named = (table, name, values) => text(`${table}.${name.replaceAll("-", "_")}`, values);

/** @type {(phrase: string, values: Record<string, string | number>) => string} */
export const fill = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
