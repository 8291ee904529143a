// Draws all that surrounds the board: counters, timer, pad and tools.

import { settings } from "../saves/settings.js";
import { all, setAttribute, setText } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { timeText } from "./clock.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function drawTime({ clock, view }) {
  const milliseconds = view.finished ? view.saved_milliseconds : clock.read();
  setText('[data-figure="time"]', settings.show_timer || view.finished ? timeText(milliseconds) : "–");
}

/**
 * @param {Session} session
 * @param {import("./input.js").Input} input
 * @param {import("./board.js").Look} look
 */
export function drawControls(session, { pen, armed, armedAsNote }, { say }) {
  const { view, paused, takesInput } = session;
  drawTime(session);
  setText('[data-figure="score"]', view.score ?? "–");
  setText('[data-figure="mistakes"]', view.mistakes ?? "–");
  setText('.game-bar [data-action="pause"]', text(paused ? "game.resume" : "game.pause"));

  /** @type {Record<string, boolean | undefined>} */
  const pressed = { notes: pen === "notes", fast: settings.fast_input, erase: settings.fast_input ? armed === 0 : undefined };
  /** @type {Record<string, boolean>} */
  const possible = { undo: view.can_undo, redo: view.can_redo, checkpoint: !view.at_checkpoint, back: !view.at_checkpoint };
  /** @type {Record<string, boolean>} */
  const offered = { checkpoint: !view.finished, back: view.has_checkpoint && !view.finished, finish: view.offers_finish && takesInput };
  for (const tool of all(".game-tools [data-action], [data-offer]")) {
    const action = tool.dataset.action ?? "";
    drawButton(tool, takesInput && (possible[action] ?? true), pressed[action]);
    tool.toggleAttribute("hidden", offered[action] === false);
  }

  all(".game-pad button").forEach((key, index) => {
    const [digit, count] = [index + 1, view.remaining[index]];
    if (count === undefined) return;
    drawButton(key, takesInput, settings.fast_input ? armed === digit : undefined);
    setAttribute(key, "data-left", count);
    setAttribute(key, "aria-label", text(count ? "game.digit_left" : "game.digit_used_up", { digit: say(digit), count }));
  });
  all(".game-pad").forEach((pad) => pad.classList.toggle("noting", pen === "notes" || (armed > 0 && armedAsNote)));
}

/**
 * Not `disabled`, which would drop the keyboard's focus when the last undo is pressed.
 * @type {(button: HTMLElement, enabled: boolean, pressed?: boolean) => void}
 */
function drawButton(button, enabled, pressed) {
  setAttribute(button, "aria-disabled", !enabled);
  if (pressed === undefined) button.removeAttribute("aria-pressed");
  else setAttribute(button, "aria-pressed", pressed);
}
