// Decides where each answer comes from: assets from the cache, and pages from
// the host while it answers, so that a visitor sees a new deploy at once.

/* global deploy */

import { puzzleAt } from "../shared/puzzle-address.js";
import { isHashed, kept, keptAnywhere } from "./deploys.js";
import { timely } from "./host.js";
import { keptKeys, keyOf, root } from "./scope.js";
import { remember } from "./seen.js";

/** How many milliseconds a bad connection may hold up a page that can be shown without it. */
const PATIENCE = 3000;

/** The same for any other page, where giving up only says that the visitor is offline. */
const LONG_PATIENCE = 10_000;

const standIns = new Map(Object.entries(deploy.stand_ins).map(([path, other]) => [keyOf(path), other]));
const entryKeys = new Set(deploy.entries.map((name) => keyOf(encodeURIComponent(name))));

/** Where visitors have just been sent because the host failed. It is not asked again for these. */
const detours = new Set();

/**
 * Nothing for a request that is not this site's, such as another site's under the same root.
 * @param {FetchEvent} event
 */
export function answer(event) {
  const { request } = event;
  const key = keyOf(request.url);
  if (request.method !== "GET" || request.headers.has("range") || !key.startsWith(root)) return undefined;
  const language = languageOf(request);
  const path = key.slice(root.length + language.length);
  const folder = path.split("/")[0];
  if (isHashed(key)) return fromCacheOrHost(request);
  if (keptKeys.has(key)) return detours.delete(key) ? fromCacheOrHost(request) : fromHostOrCache(request, fetch(request));
  // These pages are never kept: there can be millions, and the generator makes the same puzzle.
  const puzzle = folder === "puzzles" && puzzleAt(path);
  if (puzzle) return fromHostOrCache(request, fetch(request), `generator.html#${puzzle}`);
  const isOurs = language || ["assets", "puzzles"].includes(folder) || entryKeys.has(keyOf(root + folder));
  return isOurs ? keptOnceSeen(event, standIns.get(root + path)) : undefined;
}

/** @type {(request: Request) => string} The folder of its language, such as `de/`, or nothing for the first. */
const languageOf = ({ url }) => deploy.languages.find((folder) => url.startsWith(root + folder)) ?? "";

/** @param {Request} request */
async function fromCacheOrHost(request) {
  return (await keptAnywhere(request.url)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {Promise<Response>} asked
 * @param {string} [standIn] A kept page that shows the same.
 */
async function fromHostOrCache(request, asked, standIn) {
  const copy = await kept(request.url);
  if (copy) return (await timely(asked, PATIENCE)) ?? copy;
  // Only a page has somewhere else to go.
  if (request.mode !== "navigate") return asked;
  const response = await timely(asked, standIn ? PATIENCE : LONG_PATIENCE);
  if (response) return response;
  const apology = `offline.html?${new URLSearchParams({ wanted: request.url.slice(root.length) })}#no-connection`;
  const detour = root + languageOf(request) + (standIn ?? apology);
  if (!(await kept(detour))) return asked;
  detours.add(keyOf(detour));
  return Response.redirect(detour);
}

/**
 * @param {FetchEvent} event
 * @param {string} [standIn]
 */
function keptOnceSeen(event, standIn) {
  const { request } = event;
  const asked = fetch(request);
  // A full cache, like a dead connection, only means that this page is not kept.
  event.waitUntil(asked.then((response) => remember(request.url, response)).catch(() => {}));
  return fromHostOrCache(request, asked, standIn);
}
