// What a saved game is called, when it was played, and the page that takes it up again.

import { gridIn, hashOf } from "../custom/address.js";
import { puzzleTitle } from "../game/caption.js";
import { savedHash } from "../generator/address.js";
import { nameParts } from "../shared/puzzle.js";
import { address } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { store } from "./store.js";

/** @type {(id: string) => { title: string, at: number, href: string }} */
export function listingOf(id) {
  const { title, at, page } = store.getObject(`played:${id}`) ?? {};
  const [origin] = id.split(":");
  const givens = origin === "own" && gridIn(id.slice("own:".length));
  const isNumbered = Boolean(nameParts(id));

  // An import may have brought any text, so only a page of this site will do.
  const named = /^[\w/-]+\.html#[\w-]*$/.test(page) && !page.startsWith("/") && page;
  const href = address(named || (givens ? `custom.html${hashOf(givens)}` : `generator.html${isNumbered ? `#${id}` : savedHash(id)}`));
  // Games from before there was a list have no entry in it.
  const untitled = (givens && store.getObject(`custom:${givens}`)?.title) || text(origin === "own" ? "games.own" : origin === "practice" ? "games.practice" : "game.untitled");
  return { title: isNumbered && !named ? puzzleTitle({ id }) : String(title || untitled), at: new Date(at).getTime() || 0, href };
}
