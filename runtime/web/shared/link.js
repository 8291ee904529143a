// Addresses to give to other people.

import { address, shared } from "./site.js";

/**
 * An address that a friend can open, which that of a downloaded folder is not.
 * @param {string} path From the language's folder.
 */
export function linkTo(path) {
  const { base_url } = shared.site;
  return location.protocol === "file:" && base_url ? new URL(path, base_url).href : address(path);
}
