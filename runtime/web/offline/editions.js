// The caches: one for each edition of the site, that is, each deploy that changed something.

/* global edition */

import { keyOf, root } from "./scope.js";

// The space ends the root, so that a site at /a/ never takes the caches of one at /a/b/.
const PREFIX = `sudoku-press ${root} `;
const CURRENT = `${PREFIX}${edition.saves} ${edition.version}`;

/** The other editions of this site, oldest first. */
async function olderEditions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

/** The version of saves that the edition before this one had. */
export async function savesBefore() {
  const before = (await olderEditions()).at(-1) ?? CURRENT;
  return parseInt(before.slice(PREFIX.length));
}

async function allEditions() {
  return [CURRENT, ...(await olderEditions()).reverse()];
}

/**
 * Whether it is an asset whose name holds its hash, so that a copy from any edition is the right one.
 * @param {string} address
 */
export function isHashed(address) {
  const key = keyOf(address);
  return key.startsWith(`${root}assets/`) && /\.[0-9a-f]{10}(\.[^./]*)?$/.test(key);
}

/** Fetches all that the site needs offline. If any of it fails, the older edition stays in charge. */
export async function keepEdition() {
  const responses = await Promise.all(edition.kept.map(fetchKept));
  await Promise.all(responses.map((response, index) => keep(edition.kept[index], response)));
}

/** @param {string} path */
async function fetchKept(path) {
  const unchanged = isHashed(path) && (await keptAnywhere(path));
  if (unchanged) return unchanged;
  const response = await fetch(root + path, { cache: isHashed(path) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  // Read now: bodies left unread would hold every connection to the host.
  return copyOf(response);
}

/** Deletes all but the last edition, whose scripts a tab that is still open may yet ask for. */
export async function retireEditions() {
  await Promise.all((await olderEditions()).slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Response} response
 */
export async function keep(address, response) {
  await (await caches.open(CURRENT)).put(keyOf(address), await copyOf(response));
}

/** @param {string} address */
export function kept(address) {
  return caches.match(keyOf(address), { cacheName: CURRENT });
}

/**
 * The newest copy in any edition.
 * @param {string} address
 */
export async function keptAnywhere(address) {
  for (const cacheName of await allEditions()) {
    const response = await caches.match(keyOf(address), { cacheName });
    if (response) return response;
  }
  return undefined;
}

export async function keysOfAllEditions() {
  const lists = await Promise.all((await allEditions()).map(async (name) => (await caches.open(name)).keys()));
  return [...new Set(lists.flat().map(({ url }) => url))];
}

/** @param {string} address */
export async function forget(address) {
  for (const name of await allEditions()) await (await caches.open(name)).delete(keyOf(address));
}

/**
 * Browsers refuse to show a stored response that was redirected, but accept a copy of it.
 * @param {Response} response
 */
async function copyOf(response) {
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
}
