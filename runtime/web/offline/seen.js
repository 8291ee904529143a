// Pages and files that are kept because the visitor has opened them, from one deploy to the next.

import { forget, isHashed, keep, kept, keptAnywhere, keysOfAllDeploys } from "./deploys.js";
import { isGone, isPage, timely } from "./host.js";
import { keptKeys } from "./scope.js";

/** How many milliseconds these pages may hold up a new deploy. */
const PATIENCE = 10_000;

/**
 * Makes the copy agree with what the host has just said.
 * @param {string} address
 * @param {Response} response
 */
export async function remember(address, response) {
  if (response.ok) await keep(address, response.clone());
  else if (isGone(response)) await forget(address);
}

/** Brings them into the new deploy. A page is fetched again, since it names the assets of its own. */
export async function carrySeen() {
  const keys = (await keysOfAllDeploys()).filter((key) => !keptKeys.has(key));
  const outdated = await Promise.all(keys.filter((key) => !isHashed(key)).map(carry));
  if (outdated.includes(true)) await Promise.all(keys.filter(isHashed).map(carry));
}

/**
 * Resolves to whether it is a page that the host failed to give, which so needs the older assets.
 * @param {string} key
 */
async function carry(key) {
  const copy = await keptAnywhere(key);
  if (!copy) return false;
  const fresh = isPage(copy) ? await timely(fetch(fileOf(key), { cache: "no-cache" }), PATIENCE) : undefined;
  if (fresh && (fresh.ok || isGone(fresh))) {
    await remember(key, fresh);
    return false;
  }
  if (!(await kept(key))) await keep(key, copy);
  return isPage(copy);
}

/**
 * The spelling of a page's address that every host knows.
 * @param {string} key
 */
function fileOf(key) {
  if (key.endsWith("/")) return `${key}index.html`;
  return key.endsWith(".htm") ? key : `${key}.html`;
}
