// The dialog that shares a puzzle, a position or a result. None of them gives the solution away.

import { hashOf } from "../custom/address.js";
import { button, element } from "../shared/dom.js";
import { address, shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { nameOf, positionId } from "../tools/position.js";
import { puzzleTitle } from "../game/caption.js";
import { timeText } from "../game/clock.js";
import { showDialog } from "./dialog.js";

/** @param {import("../game/game.js").Game} game */
export function showSharing(game) {
  if (!game.session) return;
  const { puzzle, view } = game.session;
  const link = linkTo(pathOf(puzzle));
  const position = positionId(puzzle, view.cells);
  const report = element("p", { role: "status", class: "share-report" });
  const offers = view.finished ? [offer("result", resultWords(puzzle, view, link), report)] : [];
  offers.push(offer("puzzle", link, report));
  if (!view.finished && position !== positionId(puzzle, [])) offers.push(offer("position", linkTo(`generator.html#${position}`), report));
  if (link.startsWith("file:")) report.append(text("share.local"));
  showDialog(game, text("share.title"), ...offers, report);
}

/** @param {import("../shared/puzzle.js").Puzzle} puzzle */
function pathOf(puzzle) {
  const name = nameOf(puzzle.id);
  return name || puzzle.rules ? `generator.html#${name ?? positionId(puzzle, [])}` : `custom.html${hashOf(puzzle.givens)}`;
}

/**
 * An address that a friend can open, which that of a downloaded folder is not.
 * @param {string} path
 */
function linkTo(path) {
  const { base_url } = shared.site;
  return location.protocol === "file:" && base_url ? new URL(path, base_url).href : address(path);
}

/** @type {(puzzle: import("../shared/puzzle.js").Puzzle, view: import("../game/view.js").View, link: string) => string} */
function resultWords({ id, title }, { saved_milliseconds, mistakes, hints, assisted }, link) {
  // A daily puzzle's title says "Today", which will not stay true.
  const named = puzzleTitle({ id, title: nameOf(id) === id ? undefined : title });
  const values = { title: named, time: timeText(saved_milliseconds), mistakes: mistakes ?? 0, link };
  return text(assisted || hints > 0 ? "share.solved_with_help" : "share.solved", values);
}

/** @type {(name: "puzzle" | "position" | "result", words: string, report: HTMLElement) => HTMLElement} */
function offer(name, words, report) {
  const id = `share-${name}`;
  const box = element(name === "result" ? "textarea" : "input", { id, readonly: "", "aria-describedby": `${id}-note` });
  box.value = words;
  box.onfocus = () => box.select();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(words);
      report.textContent = text(`share.${name}_copied`);
    } catch {
      box.focus();
      report.textContent = text("share.not_copied");
    }
  };
  // It rejects when the player thinks better of it.
  const send = () => navigator.share(name === "result" ? { text: words } : { url: words }).catch(() => undefined);
  const buttons = [button(text(`share.copy_${name}`), copy), ...("share" in navigator ? [button(text("share.send"), send)] : [])];
  return element(
    "div",
    { class: "share-offer", role: "group", "aria-labelledby": `${id}-title` },
    element("h3", { id: `${id}-title` }, element("label", { for: id }, text(`share.${name}`))),
    element("p", { id: `${id}-note` }, element("small", {}, text(`share.${name}_note`))),
    box,
    element("div", { class: "button-row" }, ...buttons),
  );
}
