// What a saved game is called in the page's language, when it was played, and the page that takes it up again.

import { hashOf, puzzleIn } from "../custom/address.js";
import { readAddress } from "../daily/address.js";
import { dailyTitle } from "../daily/title.js";
import { store } from "../saves/store.js";
import { nameParts, siteEdition } from "../shared/puzzle.js";
import { savedHash } from "../shared/saved-address.js";
import { address } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { isPosition, readPosition } from "../tools/position.js";
import { puzzleTitle } from "../game/caption.js";

/** @typedef {import("../shared/puzzle.js").Origin} Origin */

/** @type {(id: string) => { title: string, at: number, href: string, listed: Origin & { title?: string } }} */
export function listingOf(id) {
  const { at, ...listed } = store.getObject(`played:${id}`) ?? {};
  const own = id.startsWith("own:") ? puzzleIn(id.slice("own:".length)) : undefined;
  // An import may have brought any text, so only a page of this site will do.
  const page = /^\w[\w/-]*\.html#[\w-]*$/.test(listed.page) ? listed.page : undefined;
  // After a change of edition, that page has another puzzle.
  const isStillThere = (nameParts(id)?.edition ?? siteEdition()) === siteEdition();
  const inGenerator = nameParts(id) || (isPosition(id) && readPosition(id)) ? `#${id}` : savedHash(id);
  const path = (isStillThere && page) || (own ? `custom.html${hashOf(own)}` : `generator.html${inGenerator}`);
  return { title: String(titleOf(id, own, { ...listed, page })), at: new Date(at).getTime() || 0, href: address(path), listed };
}

/** @type {(id: string, own: string | undefined, listed: Origin & { title?: string }) => string} */
function titleOf(id, own, { page = "", collection, number = 0, name, title }) {
  const [file, hash = ""] = page.split("#");
  const { day, track } = file === "daily.html" ? readAddress(hash) : {};
  if (day !== undefined && track) return dailyTitle(day, track);
  if (nameParts(id)) return puzzleTitle({ id });
  if (id.startsWith("practice:")) {
    const [, technique, place] = /^(.+)-(\d+)$/.exec(hash) ?? [];
    return place ? text("practice.listed", { technique: named("techniques", technique), number: place }) : text("games.practice");
  }
  if (collection) return text(name ? "collections.label_named" : "collections.label", { collection, number, name: name ?? "" });
  const shelved = own && store.getObject(`custom:${own}`);
  if (shelved) return shelved.title || text("games.own");
  return (isPosition(id) && readPosition(id)?.title) || title || text(id.startsWith("own:") ? "games.own" : "game.untitled");
}
