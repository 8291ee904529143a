// One month of days, each with a mark for every level button, and one more if anything else was played.

import { all, element, setText } from "../shared/dom.js";
import { everyTrack } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";
import { levelsBeside, trackText } from "../shared/tracks.js";
import { hashOf } from "./address.js";
import { dateOf, dayFormat, monthOf, weekOf } from "./days.js";
import { trackOn } from "./week.js";

/** @typedef {{ diary: import("./diary.js").Diary, day: number, track: string }} Shown */

const fullDate = dayFormat({ dateStyle: "full" });
const monthName = dayFormat({ month: "long", year: "numeric" });
const weekday = dayFormat({ weekday: "long" });
const shortWeekday = dayFormat({ weekday: "short" });

/** @type {(first: number, count: number, step?: number) => number[]} */
const run = (first, count, step = 1) => Array.from({ length: count }, (_, index) => first + index * step);

export class Calendar {
  /** The first day of the month on show. */
  #month = 0;
  /** @type {Shown | undefined} */
  #shown;
  #turners = all("[data-months]");

  constructor() {
    for (const turner of this.#turners) {
      turner.onclick = () => {
        this.#month = this.#monthAfter(turner);
        if (this.#shown) this.draw(this.#shown);
      };
    }
  }

  /** @param {number} day */
  turnTo(day) {
    this.#month = monthOf(day);
  }

  /** @param {Shown} shown */
  draw(shown) {
    this.#shown = shown;
    const [month, end, start] = [this.#month, monthOf(this.#month, 1), weekOf(this.#month)];
    const heading = (/** @type {number} */ day) => element("th", { scope: "col", abbr: weekday(day) }, shortWeekday(day));
    const cell = (/** @type {number} */ day) => (day >= month && day < end ? dayCell(day, shown) : element("td"));
    const weeks = run(start, Math.ceil((end - start) / 7), 7).map((week) => element("tr", {}, ...run(week, 7).map(cell)));

    const [table] = all(".calendar table");
    const focused = table.contains(document.activeElement) && document.activeElement?.getAttribute("data-day");
    table.replaceChildren(element("thead", {}, element("tr", {}, ...run(start, 7).map(heading))), element("tbody", {}, ...weeks));
    if (focused) all(`[data-day="${focused}"]`, table)[0]?.focus();
    setText("#calendar-month", monthName(month));
    for (const turner of this.#turners) turner.setAttribute("aria-disabled", String(this.#monthAfter(turner) === month));
  }

  /**
   * The month that a button leads to, within those that have puzzles.
   * @param {HTMLElement} turner
   */
  #monthAfter(turner) {
    const last = monthOf(Math.max(this.#shown?.diary.today ?? 0, this.#shown?.day ?? 0));
    return Math.max(Math.min(monthOf(this.#month, Number(turner.dataset.months)), last), 0);
  }
}

/** @type {(day: number, shown: Shown) => HTMLElement} */
function dayCell(day, { diary, track, day: chosen }) {
  const date = String(dateOf(day).getUTCDate());
  const states = everyTrack().map((each) => ({ track: each, state: diary.stateOf(day, each) }));
  const played = states.filter(({ state }) => state);
  if (day > diary.today && day !== chosen && played.length === 0) return element("td", {}, element("span", {}, date));

  const counts = diary.counted.has(day);
  const words = [
    fullDate(day),
    day === diary.today && text("daily.day_today"),
    ...played.map((each) => trackText(`daily.day_${each.state}`, each.track)),
    counts && text("daily.day_counted"),
  ];
  const levels = levelsBeside(track);
  const others = played.filter((each) => !levels.includes(each.track)).map(({ state }) => state);
  const marks = [...levels.map((each) => diary.stateOf(day, each)), ...(others.includes("solved") ? ["solved"] : others.slice(0, 1))];
  const pips = marks.map((state = "") => element("i", { class: "pip", "data-pip": state }));
  const label = words.filter(Boolean).join(text("daily.day_separator"));
  const link = element("a", { href: hashOf(day, trackOn(day, track)), "aria-label": label, "data-day": String(day) }, date, element("span", {}, ...pips));
  link.classList.toggle("today", day === diary.today);
  if (day === chosen) link.setAttribute("aria-current", "true");

  const cell = element("td", {}, link);
  cell.classList.toggle("counted", counts);
  return cell;
}
