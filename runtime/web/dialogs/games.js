// Every game in progress, of any kind and from any page, latest first: to resume or to discard.

import { localDay } from "../daily/days.js";
import { dateAnyYear } from "../daily/title.js";
import { changeTo, discard, dropOutdatedCopies, isCopy, startedGames } from "../saves/copies.js";
import { store } from "../saves/store.js";
import { all, button, element } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { nameParts } from "../shared/puzzle.js";
import { named, text } from "../shared/strings.js";
import { loadVariants } from "../shared/variants.js";
import { showDialog } from "./dialog.js";
import { boardPicture, progressLines } from "./glance.js";
import { listingOf } from "./listing.js";
import { transferSection } from "./transfer.js";

/** @typedef {import("../saves/copies.js").SavedGame & ReturnType<typeof listingOf>} Listed */

/** Each game is replayed to be shown, so a long list comes in parts. */
const AT_A_TIME = 20;

/** @param {import("../game/game.js").Game} game */
export async function showGames(game) {
  const keeper = await loadVariants();
  if (!keeper) return notify("not_loaded");
  if (!document.querySelector("dialog[open]")) new GameList(game, keeper).draw();
}

class GameList {
  #most = AT_A_TIME;
  #list = element("ul", { class: "games" });
  #message = element("p", { class: "games-message", tabindex: "-1" });
  #more = button(text("games.more"), () => this.#showMore(), "button button-quiet");

  /**
   * @param {import("../game/game.js").Game} game
   * @param {import("../saves/copies.js").Keeper} keeper
   */
  constructor(game, keeper) {
    this.inPlay = game;
    this.keeper = keeper;
    this.dialog = showDialog(game, text("games.title"), this.#message, this.#list, this.#more, ...transferSection(() => this.draw()));
  }

  /** @param {string} [news] What has just happened. It takes the focus from a button that is now gone. */
  draw(news) {
    dropOutdatedCopies(this.keeper);
    const games = startedGames().map((game) => ({ ...game, ...listingOf(game.id) }));
    games.sort((one, other) => other.at - one.at || one.id.localeCompare(other.id) || Number(isCopy(one.key)) - Number(isCopy(other.key)));
    this.#list.replaceChildren(...games.slice(0, this.#most).flatMap((game) => this.#entry(game)));
    this.#more.hidden = games.length <= this.#most;
    this.#message.textContent = news ?? (this.#list.firstChild ? "" : text("games.none"));
    if (news) this.#message.focus();
  }

  #showMore() {
    const shown = this.#list.children.length;
    this.#most += AT_A_TIME;
    this.draw();
    all(".button", this.#list.children[shown] ?? this.#list)[0]?.focus();
  }

  /** @param {Listed} game */
  #entry(game) {
    const glance = this.keeper.glance(game.saved);
    if (!glance) return [];
    const remarks = [
      isCopy(game.key) ? text("games.copy") : game.at > 0 && text("games.played", { date: dateAnyYear(localDay(new Date(game.at))) }),
      // A number's title names its kind.
      !nameParts(game.id) && glance.kind !== "classic" && named("kinds", glance.kind),
    ];
    const lines = [...progressLines(glance), ...remarks.flatMap((remark) => (remark ? [element("small", {}, remark)] : []))];
    const actions = element("div", { class: "button-row" });
    this.#offer(game, actions);
    const words = element("div", {}, element("strong", {}, game.title), ...lines);
    const inPlay = isCopy(game.key) ? this.keeper.glance(store.get(`game:${game.id}`)) : null;
    return [element("li", {}, boardPicture(this.keeper, glance, inPlay), words, actions)];
  }

  /** @type {(game: Listed, actions: HTMLElement) => void} */
  #offer(game, actions) {
    const [resume, drop] = [this.#resumer(game), button(text("games.discard"), () => this.#confirmDiscard(game, actions), "button button-quiet")];
    for (const action of [resume, drop]) action.setAttribute("aria-label", text("games.action", { action: action.textContent ?? "", title: game.title }));
    actions.replaceChildren(resume, drop);
  }

  /** @param {Listed} game */
  #resumer(game) {
    if (isCopy(game.key)) {
      return button(text("games.change"), () => this.draw(text(changeTo(this.keeper, game) ? "games.changed" : "choice.not_saved", { title: game.title })));
    }
    if (game.id === this.inPlay.puzzle?.id) return button(text("games.resume"), () => this.dialog.close());
    const link = element("a", { class: "button", href: game.href }, text("games.resume"));
    // It may change only the hash.
    link.onclick = () => this.dialog.close();
    return link;
  }

  /** @type {(game: Listed, actions: HTMLElement) => void} */
  #confirmDiscard(game, actions) {
    const keep = button(text("games.keep"), () => {
      this.#offer(game, actions);
      all(".button", actions)[1].focus();
    });
    const confirm = () => {
      discard(this.keeper, game);
      this.draw(text("games.discarded", { title: game.title }));
    };
    keep.setAttribute("aria-description", text("games.confirm"));
    // Keep comes to lie where Discard was, so that a double tap discards nothing.
    actions.replaceChildren(element("p", {}, text("games.confirm")), button(text("games.confirm_discard"), confirm, "button games-discard"), keep);
    keep.focus();
  }
}
