// The page's own title and address.

import { shared } from "./site.js";
import { text } from "./strings.js";

/** @param {string} page */
export function setPageTitle(page) {
  document.title = text("layout.page_title", { page, site: shared.site.title });
}

/** Whether the hash names a place in the page, as the skip link's does, and so is neither state nor a mistake. */
export const hashIsAnchor = () => Boolean(document.getElementById(location.hash.slice(1)));
