// The daily page: which day and level are on show, and what happens to them at midnight.

import { connectLevels, drawLevel } from "../pages/levels.js";
import { makeWhileCovered } from "../pages/making.js";
import { all, setText } from "../shared/dom.js";
import { hashIsAnchor, setPageTitle } from "../shared/page.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { hashOf, readAddress } from "./address.js";
import { Calendar } from "./calendar.js";
import { dayFormat, today, watchDate } from "./days.js";
import { dailyName, readDiary } from "./diary.js";
import { drawStanding } from "./standing.js";

const dateThisYear = dayFormat({ day: "numeric", month: "short" });
const dateAnyYear = dayFormat({ dateStyle: "medium" });

export class DailyPage {
  day = today();
  calendar = new Calendar();
  /** Whether the address names the day. If not, a bookmark of it always opens today's puzzle. */
  dated = false;
  /** A day was chosen, so the board takes the view and the focus once it has the puzzle. */
  wantsBoard = false;
  pendingDraw = 0;
  drawnState = "";

  /** @param {import("../entries/game.js").Internals} internals */
  constructor(internals) {
    this.internals = internals;
    this.diary = readDiary(internals);
    const { levels } = shared.site;
    const saved = internals.store.getObject("daily")?.level;
    /** @type {string} */
    this.level = levels.includes(saved) ? saved : levels[0];
  }

  open() {
    const { game, store } = this.internals;
    connectLevels((level) => this.choose(level));
    addEventListener("hashchange", () => this.followAddress());
    game.listeners.push(() => this.drawIfMarkChanged());
    store.onOutsideChange((key) => /^(game|streak):/.test(key) && this.drawSoon());
    watchDate(() => this.greetNewDay());

    for (const button of all(".daily-to-calendar")) button.onclick = showCalendar;
    for (const button of all("[data-next]")) {
      button.onclick = () => {
        const level = this.nextLevel();
        return level ? this.choose(level) : showCalendar();
      };
    }
    document.addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("a[data-day], .streak-rescue, .daily-to-today");
      if (!link) return;
      this.wantsBoard = true;
      if (link.getAttribute("href") === location.hash) this.followAddress();
    });
    this.followAddress();
  }

  followAddress() {
    const isAnchor = hashIsAnchor();
    if (isAnchor && this.internals.game.puzzle) return this.writeAddress();
    const { day, level = this.level, problem } = readAddress(isAnchor ? "" : location.hash.slice(1));
    this.dated = day !== undefined;
    this.show(day ?? today(), level);
    if (problem) this.internals.notify(problem);
  }

  /** @param {string} level */
  choose(level) {
    this.internals.store.setObject("daily", { level });
    return this.show(this.day, level);
  }

  /** @type {(day: number, level: string) => Promise<void>} */
  async show(day, level) {
    const { game, notify, withdraw, announce } = this.internals;
    ["bad_day", "not_yet", "new_day", "not_loaded"].forEach(withdraw);
    Object.assign(this, { day, level });
    if (location.hash || game.puzzle) this.writeAddress();
    this.calendar.turnTo(day);
    this.draw();

    const name = dailyName(day, level);
    const isWanted = () => name === dailyName(this.day, this.level);
    const puzzle = await makeWhileCovered(game, name, isWanted);
    if (!isWanted()) return;
    if (!puzzle) return notify("not_loaded");
    game.play({ ...puzzle, title: this.heading() });
    const title = text("daily.puzzle_title", { level: text(`levels.${level}`), date: dateAnyYear(day) });
    setPageTitle(title);
    announce(title);
    if (!this.wantsBoard) return;
    this.wantsBoard = false;
    scrollTo(0, 0);
    game.board.cells[0].focus({ preventScroll: true });
  }

  /** The game on show stays, and the address now names its day, so that a reload keeps it too. */
  greetNewDay() {
    this.dated = true;
    this.writeAddress();
    this.calendar.turnTo(today());
    this.draw();
    setText(".game-title", this.heading());
    if (this.day < today()) this.internals.notify("new_day");
  }

  writeAddress() {
    history.replaceState(null, "", hashOf(this.dated ? this.day : undefined, this.level));
  }

  heading() {
    return this.day === today() ? text("daily.today", { date: dateThisYear(this.day) }) : dateAnyYear(this.day);
  }

  /** The next level of this day that is left to solve. */
  nextLevel() {
    const { levels } = shared.site;
    const at = levels.indexOf(this.level);
    const others = [...levels.slice(at + 1), ...levels.slice(0, Math.max(at, 0))];
    return others.find((level) => this.diary.stateOf(this.day, level) !== "solved");
  }

  /** Reading every save is too slow to do after each move. */
  drawIfMarkChanged() {
    const { game } = this.internals;
    const state = game.session?.view.finished ? "finished" : `${game.puzzle?.id} ${game.hasProgress()}`;
    if (state === "finished" || state !== this.drawnState) this.draw();
    this.drawnState = state;
  }

  /** An import changes thousands of keys at once. */
  drawSoon() {
    clearTimeout(this.pendingDraw);
    this.pendingDraw = setTimeout(() => this.draw());
  }

  draw() {
    const { day, level } = this;
    const diary = (this.diary = readDiary(this.internals));
    drawLevel(level);
    for (const button of all("[data-level]")) {
      const solved = diary.stateOf(day, button.dataset.level ?? "") === "solved";
      button.toggleAttribute("data-solved", solved);
      button.title = solved ? text("game.solved") : "";
    }
    for (const link of all(".daily-to-today")) {
      link.hidden = day === diary.today;
      link.setAttribute("href", hashOf(undefined, level));
    }
    const next = this.nextLevel();
    const onward = next ? text("daily.next_level", { level: text(`levels.${next}`) }) : text("daily.see_calendar");
    all("[data-next]").forEach((button) => (button.dataset.next = onward));
    this.calendar.draw({ diary, day, level });
    drawStanding(diary, level);
  }
}

function showCalendar() {
  const [record] = all(".daily-record");
  record.scrollIntoView();
  record.focus({ preventScroll: true });
}
