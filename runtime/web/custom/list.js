// The own puzzles that have been opened here, latest first, so that none is lost with its address.
// Half-typed grids that had to make way for another stand among them, with no rating.

import { marks } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all, element } from "../shared/dom.js";
import { named, text } from "../shared/strings.js";
import { givenCount, hashOf, partsOf, puzzleIn } from "./address.js";

const OPENED = "custom:";

/** @type {(puzzle: string) => string} A collection's page saves its game under this too. */
export const ownId = (puzzle) => `own:${puzzle}`;

/**
 * Notes that a puzzle was opened, and returns the name that it has now or had before.
 * @type {(puzzle: string, verdict: { rating: string, level?: string }, name: string) => string}
 */
export function listOpened(puzzle, { rating, level }, name) {
  const title = name || String(store.getObject(OPENED + puzzle)?.title ?? "");
  store.setObject(OPENED + puzzle, { opened: Date.now(), rating, level, title });
  return title;
}

/** @type {(puzzle: string) => boolean} Whether it has been played here. */
export const isProper = (puzzle) => Boolean(store.getObject(OPENED + puzzle)?.rating);

/** @type {(puzzle: string) => boolean} A size alone is nothing to keep, but a drawing is. */
const hasContent = (puzzle) => givenCount(puzzle) > 0 || /[:~]/.test(partsOf(puzzle).rules);

/** @type {(puzzle: string) => boolean} Returns whether there was anything to keep. */
export function listUnfinished(puzzle) {
  if (!hasContent(puzzle) || isProper(puzzle)) return false;
  store.setObject(OPENED + puzzle, { opened: Date.now() });
  return true;
}

/** @type {(puzzle: string) => boolean} Returns whether it was there. */
export function unlistUnfinished(puzzle) {
  if (!store.get(OPENED + puzzle) || isProper(puzzle)) return false;
  store.set(OPENED + puzzle, "");
  return true;
}

export function drawList() {
  const states = marks();
  const saved = store.entries(OPENED).flatMap(([puzzle]) => {
    const { opened, rating, level, title } = store.getObject(OPENED + puzzle) ?? {};
    return puzzleIn(puzzle) && opened ? [{ puzzle, opened: Number(opened), rating: String(level ?? rating ?? ""), title: String(title ?? "") }] : [];
  });
  const entries = saved.sort((one, other) => other.opened - one.opened).map(({ puzzle, rating, title }) => {
    const state = states.get(ownId(puzzle));
    const kind = /^\w*/.exec(partsOf(puzzle).rules)?.[0];
    const rated = [kind && named("kinds", kind), rating ? named("ratings", rating) : text("custom.unfinished")].filter(Boolean).join(" · ");
    const link = element(
      "a",
      { class: "catalog-entry", href: hashOf(puzzle), "data-state": state ?? "" },
      thumbnail(partsOf(puzzle).givens),
      element("strong", {}, title || rated),
      element("span", {}, title ? rated : text("custom.count", { count: givenCount(puzzle) })),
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
  const side = Math.ceil(Math.sqrt(givens.length));
  const squares = [...givens].map((digit, cell) => (digit === "." ? "" : `M${cell % side} ${Math.floor(cell / side)}h.84v.84h-.84z`));
  const picture = element("span", { class: "shelf-pattern", "aria-hidden": "true" });
  picture.innerHTML = `<svg viewBox="-.5 -.5 ${side + 0.84} ${side + 0.84}"><path d="${squares.join("")}"/></svg>`;
  return picture;
}
