// The worker's own site, on an origin that others may share.

/* global deploy */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The site's full address, ending in a slash. */
export const root = worker.registration.scope;

/**
 * One key for all the ways that hosts spell an address: with or without
 * `.html`, `index.html`, a query or a fragment.
 * @param {string} address Full, or from the root.
 */
export function keyOf(address) {
  const { origin, pathname } = new URL(address, root);
  return origin + pathname.replace(/\/index(\.html)?$/, "/").replace(/\.html$/, "");
}

/** What this deploy keeps from the first visit. */
export const keptKeys = new Set(deploy.kept.map(keyOf));
