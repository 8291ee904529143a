// The embedded game. It never takes the focus, which would take the keys from the page around it.

import { dayFormat, today } from "../daily/days.js";
import { dailyName } from "../daily/diary.js";
import { makeWhileCovered } from "../pages/making.js";
import { withWayBack } from "../pages/way-back.js";
import { store } from "../saves/store.js";
import { all, button } from "../shared/dom.js";
import { notify, withdraw } from "../shared/notices.js";
import { nameParts, puzzleName, randomNumber, trackOf } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";
import { trackText } from "../shared/tracks.js";
import { fitToFrame } from "./fitting.js";
import { listedPuzzle } from "./listed.js";
import { holdClockUntilUsed } from "./waiting.js";
import { readWish } from "./wish.js";

/** @typedef {import("../shared/puzzle.js").Puzzle} Puzzle */

const dateText = dayFormat({ day: "numeric", month: "short" });

/** @param {import("../game/game.js").Game} game */
export function openEmbed(game) {
  const newGame = button(text("embed.new_game"), () => withWayBack(game, () => show(true), goBack), "button button-primary");
  newGame.dataset.next = text("embed.new_game");
  let wishes = 0;

  /** @param {string} name */
  function remember(name) {
    const parts = nameParts(name);
    if (parts) store.setObject(`embed:${trackOf(parts)}`, { name });
    return name;
  }

  /** @param {Puzzle} left */
  function goBack(left) {
    remember(left.id);
    return show();
  }

  /** @type {(track: string, another: boolean) => string} */
  function currentName(track, another) {
    const kept = store.getObject(`embed:${track}`)?.name;
    return !another && nameParts(kept) ? kept : remember(puzzleName(track, randomNumber()));
  }

  /** @type {(wish: import("./wish.js").Wish, another: boolean, isWanted: () => boolean) => Promise<Puzzle | undefined>} */
  async function find({ name, track = "", daily, listed }, another, isWanted) {
    if (listed) return listedPuzzle(listed);
    const day = today();
    const puzzle = await makeWhileCovered(game, name ?? (daily ? dailyName(day, track) : currentName(track, another)), isWanted);
    if (!puzzle) throw new Error("the generator did not load");
    return daily ? { ...puzzle, title: trackText("daily.heading", track, { date: dateText(day) }) } : puzzle;
  }

  async function show(another = false) {
    const [typed, count] = [location.hash.slice(1), ++wishes];
    const wish = readWish(typed);
    ["not_loaded", "unknown_puzzle"].forEach(withdraw);
    if (wish?.track && !wish.daily) all(".game-picker")[0].append(newGame);
    else newGame.remove();
    try {
      const puzzle = wish && (await find(wish, another, () => count === wishes));
      if (count !== wishes) return;
      if (puzzle) await game.play(puzzle);
      else notify("unknown_puzzle", { name: typed.slice(0, 40) });
    } catch {
      notify("not_loaded");
    }
  }

  // The game may have said this already, at a length that would cover the board.
  if (all('[data-notice="storage_blocked"]').length > 0) notify("storage_blocked");
  game.listeners.push(() => game.hasProgress() && withdraw("storage_blocked"));
  fitToFrame(game);
  holdClockUntilUsed(game);
  addEventListener("hashchange", () => show());
  show();
}
