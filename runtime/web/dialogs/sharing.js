// The dialog that shares a puzzle, a position or a result. None of them gives the solution away.

import { hashOf, puzzleOf } from "../custom/address.js";
import { button, element } from "../shared/dom.js";
import { linkTo } from "../shared/link.js";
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
  return name ? `generator.html#${name}` : `custom.html${hashOf(puzzleOf(puzzle.givens, puzzle.rules))}`;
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
    } catch {
      // A frame has that only by its host page's leave, while any page may copy what is selected in it.
      box.focus();
      box.select();
      if (!document.execCommand("copy")) return void (report.textContent = text("share.not_copied"));
    }
    report.textContent = text(`share.${name}_copied`);
  };
  const message = name === "result" ? { text: words } : { url: words };
  // It rejects when the player thinks better of it.
  const send = () => navigator.share(message).catch(() => undefined);
  const buttons = [button(text(`share.copy_${name}`), copy), ...(navigator.canShare?.(message) ? [button(text("share.send"), send)] : [])];
  return element(
    "div",
    { class: "share-offer", role: "group", "aria-labelledby": `${id}-title` },
    element("h3", { id: `${id}-title` }, element("label", { for: id }, text(`share.${name}`))),
    element("p", { id: `${id}-note` }, element("small", {}, text(`share.${name}_note`))),
    box,
    element("div", { class: "button-row" }, ...buttons),
  );
}
