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
  const template = typeof found === "string" ? String(found) : key;
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
