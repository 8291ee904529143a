// Adds a stylesheet that the page did not need at first.

import { element } from "./dom.js";
import { onDemand } from "./load.js";
import { address, shared } from "./site.js";

/**
 * Resolves to whether it loaded, since some things still help without their styles.
 * @param {string} name Such as `teaching.css`.
 * @returns {Promise<boolean>}
 */
export function loadStyles(name) {
  return new Promise((settle) => {
    const link = element("link", { rel: "stylesheet", href: address(shared.assets[name]) });
    link.onload = () => settle(true);
    link.onerror = () => settle(false);
    document.head.append(link);
  });
}

/**
 * For styles that their script cannot do without. The function loads them once, and rejects if that fails; the next call tries again.
 * @param {string} name
 */
export function requiredStyles(name) {
  const withStyles = onDemand(async () => {
    if (!(await loadStyles(name))) throw new Error(`${name} did not load`);
  });
  return () => withStyles(() => {});
}
