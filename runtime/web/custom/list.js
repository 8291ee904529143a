// The own puzzles that have been opened here, latest first, so that none is lost with its address.
// Half-typed grids that had to make way for another stand among them, with no rating.

import { marks } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all, element } from "../shared/dom.js";
import { named, text } from "../shared/strings.js";
import { EMPTY_GRID, gridIn, hashOf } from "./address.js";

const OPENED = "custom:";

/** @type {(givens: string) => string} A collection's page saves its game under this too. */
export const ownId = (givens) => `own:${givens}`;

/**
 * Notes that a puzzle was opened, and returns the name that it has now or had before.
 * @type {(givens: string, verdict: { rating: string, level?: string }, name: string) => string}
 */
export function listOpened(givens, { rating, level }, name) {
  const title = name || String(store.getObject(OPENED + givens)?.title ?? "");
  store.setObject(OPENED + givens, { opened: Date.now(), rating, level, title });
  return title;
}

/** @type {(givens: string) => boolean} Whether it has been played here. */
export const isProper = (givens) => Boolean(store.getObject(OPENED + givens)?.rating);

/** @type {(givens: string) => boolean} Returns whether there was anything to keep. */
export function listUnfinished(givens) {
  if (givens === EMPTY_GRID || isProper(givens)) return false;
  store.setObject(OPENED + givens, { opened: Date.now() });
  return true;
}

/** @type {(givens: string) => boolean} Returns whether it was there. */
export function unlistUnfinished(givens) {
  if (!store.get(OPENED + givens) || isProper(givens)) return false;
  store.set(OPENED + givens, "");
  return true;
}

export function drawList() {
  const states = marks();
  const saved = store.entries(OPENED).flatMap(([givens]) => {
    const { opened, rating, level, title } = store.getObject(OPENED + givens) ?? {};
    return gridIn(givens) && opened ? [{ givens, opened: Number(opened), rating: String(level ?? rating ?? ""), title: String(title ?? "") }] : [];
  });
  const entries = saved.sort((one, other) => other.opened - one.opened).map(({ givens, rating, title }) => {
    const state = states.get(ownId(givens));
    const rated = rating ? named("ratings", rating) : text("custom.unfinished");
    const link = element(
      "a",
      { class: "catalog-entry", href: hashOf(givens), "data-state": state ?? "" },
      thumbnail(givens),
      element("strong", {}, title || rated),
      element("span", {}, title ? rated : text("custom.count", { count: givens.replaceAll(".", "").length })),
      element("span", { class: "catalog-mark" }, state ? text(`game.${state}`) : ""),
    );
    return element("li", {}, link);
  });
  all(".shelf ol")[0]?.replaceChildren(...entries);
  all(".shelf").forEach((list) => (list.hidden = entries.length === 0));
}

/**
 * The pattern of the givens, by which a puzzle is known again.
 * @param {string} givens
 */
function thumbnail(givens) {
  const squares = [...givens].map((digit, cell) => (digit === "." ? "" : `M${cell % 9} ${Math.floor(cell / 9)}h.84v.84h-.84z`));
  const picture = element("span", { class: "shelf-pattern", "aria-hidden": "true" });
  picture.innerHTML = `<svg viewBox="-.5 -.5 9.84 9.84"><path d="${squares.join("")}"/></svg>`;
  return picture;
}
