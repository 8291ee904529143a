// The script inside 404.html. That page is served at any depth, perhaps under a
// sub-path that the build was never told, so it has to look for the site's root.

import { puzzleAt } from "../shared/puzzle-address.js";
import { nameParts, trackOf } from "../shared/puzzle.js";
import { page } from "../shared/site.js";

/**
 * Whether the script at `path` loads.
 * @param {string} path
 * @returns {Promise<boolean>}
 */
function loads(path) {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = path;
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
}

/** The top of the site as it was built, above any language's folder. */
const builtTop = () => page.root.slice(0, page.root.length - page.folder.length);

/** The top is where the site's data script is: as built, or in a folder above this address. */
async function findTop() {
  // Without empty parts, since a path that begins `//` would name another host.
  const parts = location.pathname.split("/").slice(0, -1).filter(Boolean);
  const above = parts.map((_, last) => `/${parts.slice(0, last + 1).join("/")}/`);
  for (const top of new Set([builtTop(), "/", ...above])) {
    if (await loads(top + page.probe)) return top;
  }
  return undefined;
}

/** @param {string} top */
function loadTheme(top) {
  // The theme is saved under the top of the site, which its script reads from here.
  document.getElementById("site-data")?.replaceChildren(JSON.stringify({ root: top }));
  loads(top + page.folder + /** @type {any} */ (globalThis).sudokuPress.assets["theme.js"]);
}

/**
 * Most hosts have one page for all that is missing, so this one turns into that of the language that was asked for.
 * @param {string} top
 */
async function takeLanguage(top) {
  const folder = page.others.find((/** @type {string} */ other) => location.pathname.startsWith(top + other));
  if (!folder) return;
  const other = new DOMParser().parseFromString(await (await fetch(`${top}${folder}404.html`)).text(), "text/html");
  Object.assign(page, JSON.parse(other.getElementById("site-data")?.textContent ?? ""));
  const { lang, dir } = other.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  document.title = other.title;
  document.body.replaceWith(other.body);
}

/** @param {string} top */
function mendLinks(top) {
  for (const link of document.querySelectorAll("a")) {
    const path = link.getAttribute("href");
    if (path?.startsWith(builtTop())) link.href = top + path.slice(builtTop().length);
  }
}

/** @param {string} name */
function offerPuzzle(name) {
  const parts = nameParts(name);
  const offer = document.getElementById("puzzle-offer");
  const link = offer?.querySelector("a");
  if (!parts || !offer || !link) return;
  // The build has worded all but the number.
  const label = page.labels[trackOf(parts) + (parts.symmetric ? "" : "-asym")].replaceAll("{number}", parts.fullNumber);
  link.textContent = link.text.split("{label}").join(label);
  link.hash = name;
  offer.hidden = false;
  document.getElementById("no-page")?.remove();
}

findTop().then(async (top) => {
  if (top) {
    loadTheme(top);
    await takeLanguage(top).catch(() => {});
    mendLinks(top);
  }
  offerPuzzle(puzzleAt(location.pathname) ?? "");
});
