// Adds a stylesheet that the page did not need at first.

import { element } from "../shared/dom.js";
import { address, shared } from "../shared/site.js";

/**
 * Settles even if the sheet fails to load, since the words of an explanation still help.
 * @param {string} name Such as `teaching.css`.
 */
export function loadStyles(name) {
  return new Promise((settle) => {
    const link = element("link", { rel: "stylesheet", href: address(shared.assets[name]) });
    link.onload = link.onerror = settle;
    document.head.append(link);
  });
}
