// The streak in figures and words: beside the calendar, and on the card of a finished game.

import { all, element, setText } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { hashOf } from "./address.js";
import { trackOn } from "./week.js";

/**
 * @param {import("./diary.js").Diary} diary
 * @param {string} track
 */
export function drawStanding({ today, counted, current, longest, needsYesterday }, track) {
  setText('[data-streak="current"]', current);
  setText('[data-streak="longest"]', longest);
  const advice = needsYesterday ? "needs_yesterday" : counted.has(today) ? "safe" : current > 0 ? "needs_today" : "begin";
  setText(".streak-advice", text(`daily.${advice}`));
  for (const link of all(".streak-rescue")) {
    link.hidden = !needsYesterday;
    if (needsYesterday) link.setAttribute("href", hashOf(today - 1, trackOn(today - 1, track)));
  }

  all(".daily-result").forEach((line) => line.remove());
  if (current === 0) return;
  const words = text("daily.streak", { count: current });
  all(".game-result header p")[0]?.append(element("strong", { class: "daily-result" }, words));
}
