// The caches: one for each deploy of the site that changed something.

/* global deploy */

import { keyOf, root } from "./scope.js";

// The space ends the root, so that a site at /a/ never takes the caches of one at /a/b/.
const PREFIX = `sudoku-press ${root} `;
const CURRENT = `${PREFIX}${deploy.saves} ${deploy.version}`;

/** The other deploys of this site, oldest first. */
async function olderDeploys() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

/** The version of saves that the deploy before this one had. */
export async function savesBefore() {
  const before = (await olderDeploys()).at(-1) ?? CURRENT;
  return parseInt(before.slice(PREFIX.length));
}

async function allDeploys() {
  return [CURRENT, ...(await olderDeploys()).reverse()];
}

/**
 * Whether it is an asset whose name holds its hash, so that a copy from any deploy is the right one.
 * @param {string} address
 */
export function isHashed(address) {
  const key = keyOf(address);
  return key.startsWith(`${root}assets/`) && /\.[0-9a-f]{10}(\.[^./]*)?$/.test(key);
}

/**
 * Keeps all of these files, or if any fails, none.
 * @param {string[]} paths
 */
export async function keepAll(paths) {
  const responses = await Promise.all(paths.map(fetchKept));
  await Promise.all(responses.map((response, index) => keep(paths[index], response)));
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

/** Deletes all but the last deploy, whose scripts a tab that is still open may yet ask for. */
export async function retireDeploys() {
  await Promise.all((await olderDeploys()).slice(0, -1).map((name) => caches.delete(name)));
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
 * The newest copy in any deploy.
 * @param {string} address
 */
export async function keptAnywhere(address) {
  for (const cacheName of await allDeploys()) {
    const response = await caches.match(keyOf(address), { cacheName });
    if (response) return response;
  }
  return undefined;
}

export async function keysOfAllDeploys() {
  const lists = await Promise.all((await allDeploys()).map(async (name) => (await caches.open(name)).keys()));
  return [...new Set(lists.flat().map(({ url }) => url))];
}

/** @param {string} address */
export async function forget(address) {
  for (const name of await allDeploys()) await (await caches.open(name)).delete(keyOf(address));
}

/**
 * Browsers refuse to show a stored response that was redirected, but accept a copy of it.
 * @param {Response} response
 */
async function copyOf(response) {
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
}
