// The daily puzzle: dates, midnight, time zones, clock changes, the calendar and the streak.

import { expectNoViolation } from "./support/axe.js";
import { SOLVED, expectGame, openPicker, pick } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame, plantSaves, savesIn } from "./support/game.js";
import { exportText, importText } from "./support/transfer.js";

test.use({ timezoneId: "Europe/London", locale: "en-GB" });

const setTime = (page, time) => page.clock.setFixedTime(new Date(time));
const expectStreak = (page, current, longest) => expect(page.locator("[data-streak]")).toHaveText([`${current}`, `${longest}`]);
const day = (page, date) => page.locator(".calendar").getByRole("link", { name: new RegExp(` ${date}`) });
const counted = (...dates) => Object.fromEntries(dates.map((date) => [`streak:${date}`, "1|{}"]));

async function solve(page, id) {
  await expectGame(page, id);
  await (await gameIn(page)).solve();
  await expect(page.locator(".game-result")).toBeVisible();
}

test("a date has its puzzle at each level, for ever", async ({ page, site }) => {
  await setTime(page, "2100-03-01T12:00Z");
  const game = await openGame(page, `${site.disk}daily.html`);
  expect([game.id, await game.digits()]).toEqual(["easy-547541", game.puzzle]);
  for (const [hash, id] of Object.entries({
    "1970-01-01-medium": "medium-500000",
    "2000-02-29-Hard": "hard-511016",
    "2027-01-01-expert": "expert-520819",
    "2027-01-02": "expert-520820",
    medium: "medium-547541",
  })) {
    await page.goto(`${site.disk}daily.html#${hash}`);
    await expectGame(page, id);
  }
});

test("a bad address or a day to come gets a message, and today's puzzle", async ({ page, site }) => {
  await setTime(page, "2027-01-01T09:59Z");
  const problems = { "2026-02-30": "bad_day", "1969-12-31": "bad_day", tough: "bad_day", "%E0%A4": "bad_day", "2027-01-02": "not_yet" };
  for (const [hash, notice] of Object.entries(problems)) {
    await page.goto("about:blank");
    const game = await openGame(page, `${site.hosted}daily.html#${hash}`);
    await expect(game.notice(notice)).toBeVisible();
    expect(game.id).toBe("easy-520819");
  }
  // A minute later, that day has begun in Kiribati.
  await setTime(page, "2027-01-01T10:00Z");
  await page.goto(`${site.hosted}daily.html#2027-01-02`);
  await expectGame(page, "easy-520820");
});

for (const [timezoneId, id] of Object.entries({
  "Pacific/Pago_Pago": "easy-520818",
  "America/St_Johns": "easy-520819",
  "Asia/Kathmandu": "easy-520819",
  "Pacific/Kiritimati": "easy-520820",
})) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`at one instant, ${timezoneId} has the puzzle of its own date`, async ({ page, site }) => {
      await setTime(page, "2027-01-01T10:30Z");
      expect((await openGame(page, `${site.hosted}daily.html`)).id).toBe(id);
    });
  });
}

// The first and last second of a day of 23 hours, one of 25, and one that has no midnight.
for (const [timezoneId, first, last, date] of [
  ["America/New_York", "2026-03-08T00:00:00-05:00", "2026-03-08T23:59:59-04:00", "8 March"],
  ["America/New_York", "2026-11-01T00:00:00-04:00", "2026-11-01T23:59:59-05:00", "1 November"],
  ["America/Sao_Paulo", "2018-11-04T01:00:00-02:00", "2018-11-04T23:59:59-02:00", "4 November"],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`${date} in ${timezoneId} is one day, though the clocks change`, async ({ page, site }) => {
      const numbers = [];
      for (const time of [Date.parse(first) - 1000, first, last, Date.parse(last) + 1000]) {
        await setTime(page, time);
        numbers.push(Number((await openGame(page, `${site.hosted}daily.html`)).id.slice(-6)));
      }
      expect(numbers.map((number) => number - numbers[0])).toEqual([0, 1, 1, 2]);
      await expect(day(page, date)).toHaveCount(1);
    });
  });
}

test("at midnight the game stays, even through a reload, and still counts", async ({ page, site }) => {
  await setTime(page, "2026-12-31T23:59:59Z");
  const game = await openGame(page, `${site.hosted}daily.html`);
  await game.solve(game.empty.slice(0, 5));
  const board = await game.digits();
  await expect(page.locator("h1")).toHaveText("Today, 31 Dec");

  await setTime(page, "2027-01-01T00:00:00Z");
  await expect(game.notice("new_day")).toBeVisible();
  await expect(page.locator("h1")).toHaveText("31 Dec 2026");
  await expect(day(page, "1 January 2027, today")).toBeVisible();
  await game.reload();
  expect(await game.digits()).toBe(board);

  await game.solve(game.empty.slice(5));
  await expect(page.locator(".game-result")).toContainText("Streak: 1 day");
  await expect(game.button("Play today’s Easy")).toBeVisible();
  await page.getByRole("link", { name: "Go to today’s puzzle" }).click();
  await solve(page, "easy-520819");
  await expectStreak(page, 2, 2);
  await game.button("Play Medium").click();
  await expectGame(page, "medium-520819");
});

test("after midnight a level is the new day's, even through a reload, and the game left is kept", async ({ page, site }) => {
  await setTime(page, "2026-12-31T23:59:59Z");
  const game = await openGame(page, `${site.hosted}daily.html`);
  await game.enter(game.empty[0]);
  const board = await game.digits();
  await setTime(page, "2027-01-01T00:00:00Z");
  await expect(game.notice("new_day")).toBeVisible();
  await game.reload();
  await game.button("Medium").click();
  await expectGame(page, "medium-520819");
  await expect(page).toHaveURL(/#medium$/);

  await game.button("Go back").click();
  await expectGame(page, game.id);
  expect(await game.digits()).toBe(board);
  // That day is now the player's own choice.
  await game.button("Hard").click();
  await expectGame(page, "hard-520818");
});

test("a missed day can be made up on the next, and no later", async ({ page, site }) => {
  await setTime(page, "2027-01-06T12:00Z");
  await plantSaves(page, site.hosted, counted("2027-01-01", "2027-01-03", "2027-01-04"));
  await openGame(page, `${site.hosted}daily.html`);
  await expectStreak(page, 2, 2);
  await page.getByRole("link", { name: "Play yesterday’s puzzle" }).click();
  await solve(page, "easy-520823");
  await expectStreak(page, 3, 3);

  await day(page, "2 January").click();
  await solve(page, "easy-520820");
  await expect(day(page, "2 January")).toHaveAccessibleName(/2027, Easy solved$/);
  await expectStreak(page, 3, 3);

  await setTime(page, "2027-01-08T00:00Z");
  await expectStreak(page, 0, 3);
});

test("the calendar marks each level, turns by month, and passes axe", async ({ page, site }) => {
  await setTime(page, "2028-03-02T12:00Z");
  await plantSaves(page, site.hosted, { "game:hard-521243": SOLVED, "game:easy-521244": SOLVED, ...counted("2028-02-29") });
  const game = await openGame(page, `${site.hosted}daily.html`);
  await game.enter(game.empty[0]);
  await expect(page.locator(".calendar a")).toHaveCount(2);
  await expect(day(page, "2 March")).toHaveAccessibleName(/2028, today, Easy started$/);
  // It was solved on another page, and is counted now.
  await expect(day(page, "1 March")).toHaveAccessibleName(/2028, Easy solved, counted for the streak$/);
  await expect(page.getByRole("button", { name: "Next month" })).toBeDisabled();

  await page.getByRole("button", { name: "Previous month" }).click();
  await expect(page.locator(".calendar a")).toHaveCount(29);
  await expect(page.locator(".calendar tbody tr").first().locator("td")).toHaveText(["", "1", "2", "3", "4", "5", "6"]);
  await day(page, "29 February 2028, Hard solved").click();
  await expectGame(page, "easy-521243");
  await expect(page).toHaveURL(/#2028-02-29-easy$/);
  for (const [colorScheme, width] of [["light", 320], ["dark", 1366]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    await expectNoViolation(page, colorScheme);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test("an import joins the days of two devices into one streak", async ({ page, site }) => {
  await setTime(page, "2027-01-04T12:00Z");
  await plantSaves(page, site.hosted, counted("2027-01-01", "2027-01-03"));
  const exported = await exportText(await openGame(page, `${site.hosted}daily.html`));
  await plantSaves(page, site.hosted, counted("2027-01-02", "2027-01-04"));
  const game = await openGame(page, `${site.hosted}daily.html`);
  await expectStreak(page, 1, 1);
  expect(await importText(game, exported)).not.toContain("unreadable");
  await expectStreak(page, 4, 4);
  expect(await savesIn(page)).toMatchObject(counted("2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"));
});

test("every kind and level has its day's puzzle, and any of them carries a streak on", async ({ page, site }) => {
  await setTime(page, "2027-01-01T12:00Z");
  await plantSaves(page, site.hosted, counted("2026-12-30", "2026-12-31"));
  await page.goto(`${site.hosted}daily.html#2000-02-29-killer-hard`);
  await expectGame(page, "killer-hard-511016");
  await expect(page.locator(".game-title")).toHaveText("Killer Hard: 29 Feb 2000");
  await page.goto(`${site.hosted}daily.html#master`);
  await expectGame(page, "master-520819");

  await pick(page, "4×4", "Easy");
  await expect(page).toHaveURL(/#4x4-easy$/);
  await solve(page, "4x4-easy-520819");
  await expectStreak(page, 3, 3);
  await expect(day(page, "1 January")).toHaveAccessibleName(/today, 4×4 Easy solved, counted/);
  await expect(day(page, "1 January").locator(".pip")).toHaveCount(3);
  await expect(page.locator("[data-level][data-solved]")).toHaveText(["Easy"]);
  await expect(page.locator(".calendar-key")).toContainText("any other level or kind");
  await expectNoViolation(page, "a solved 4×4");
  await page.getByRole("button", { name: "Play 4×4 Mild" }).click();
  await expectGame(page, "4x4-mild-520819");
  await page.goto(`${site.hosted}daily.html#hard`);
  await expect(day(page, "1 January").locator(".pip")).toHaveCount(5);

  await page.goto("about:blank");
  await page.goto(`${site.hosted}daily.html`);
  await expectGame(page, "4x4-mild-520819");
  await expect((await openPicker(page)).locator("[data-track] em")).toHaveText(["", "Solved", ""]);
});

test("a result on show at midnight says which puzzle its button opens", async ({ page, site }) => {
  await setTime(page, "2026-12-31T23:59:59Z");
  const game = await openGame(page, `${site.hosted}daily.html#4x4-beginner`);
  await solve(page, game.id);
  await expect(game.button("Play 4×4 Easy")).toBeVisible();
  await setTime(page, "2027-01-01T00:00:00Z");
  await game.button("Play today’s 4×4 Beginner").click();
  await expectGame(page, "4x4-beginner-520819");
});

test("a day's puzzle counts on whichever page it is finished, and home shows the streak while it runs", async ({ page, site }) => {
  await setTime(page, "2027-01-01T12:00Z");
  await plantSaves(page, site.hosted, counted("2026-12-31"));
  await page.goto(`${site.hosted}generator.html#4x4-beginner-520819`);
  await solve(page, "4x4-beginner-520819");
  await expect.poll(() => savesIn(page)).toMatchObject(counted("2027-01-01"));

  await setTime(page, "2027-01-03T12:00Z");
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, `${site.hosted}index.html`);
  const badge = page.getByRole("link", { name: "Streak: 2 days" });
  for (const part of [badge, page.locator(".game-pad")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(badge).toHaveJSProperty("href", `${site.hosted}daily.html`);
  await expectNoViolation(page, "the streak on the home page");
  await setTime(page, "2027-01-04T00:00Z");
  await expect(badge).toHaveCount(0);
});
