// Only active play counts. Playwright's clock stands still, so each second is the test's own.

import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";

let game;
test.beforeEach(async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  await page.clock.runFor(10_200);
});

async function expectTimeAfterFiveMore(shown) {
  await game.page.clock.runFor(5_000);
  await game.reload();
  await expect(game.figure("time")).toHaveText(shown);
}

const setHidden = (hidden) =>
  game.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("the timer runs, survives a reload, and is not wound back by undo", async () => {
  await expect(game.figure("time")).toHaveText("0:10");
  await game.enter(game.empty[0]);
  await game.page.clock.runFor(60_000);
  await game.button("Undo").click();
  await expectTimeAfterFiveMore("1:15");
});

test("a pause adds no time, covers the board for everyone, blocks input and survives a reload", async ({ page }) => {
  await game.cell(game.empty[0]).focus();
  await page.keyboard.press("p");
  await page.clock.runFor(60_000);
  for (const key of ["5", "h"]) await page.keyboard.press(key);
  await game.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await expect(game.cell(0)).toBeHidden();
  await game.button("Resume").click();
  expect(await game.digits()).toBe(game.puzzle);
  await expectTimeAfterFiveMore("0:15");
});

test("a hidden tab adds no time", async ({ page }) => {
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await expectTimeAfterFiveMore("0:15");
});

test("a closed page adds no time", async ({ page }) => {
  await page.goto("about:blank");
  await page.clock.runFor(60_000);
  await page.goBack();
  await expect(game.figure("time")).toHaveText("0:10");
});

test("a changed system clock adds no time", async ({ page }) => {
  await page.clock.setSystemTime(new Date("2040-01-01"));
  await expectTimeAfterFiveMore("0:15");
});

test("a machine that slept adds no time", async ({ page }) => {
  await page.clock.fastForward("08:00:00");
  await expectTimeAfterFiveMore("0:15");
});

test("a hidden timer still keeps time, and the finish freezes it", async ({ page }) => {
  await game.switchOff("Show the timer");
  await page.clock.runFor(5_000);
  await expect(game.figure("time")).toHaveText("–");
  await game.solve();
  await expect(page.locator('[data-result="time"]')).toHaveText("0:15");
  await expectTimeAfterFiveMore("0:15");
});

test("Restart sets the clock to zero", async () => {
  await game.button("Restart").click();
  await expectTimeAfterFiveMore("0:05");
});
