// On a phone, the first screen points to what lies below it.

import { expectGame } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { openGame, plantSaves } from "./support/game.js";
import { pressPrint, printed, readPdf } from "./support/paper.js";

test.use({ isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 }, timezoneId: "UTC" });

const WHOLE = { ratio: 1 };

test("the generator leads to its box, and brings a refusal into view", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}generator.html#hard-004217`);
  await expect(game.button("Type a number")).toBeInViewport(WHOLE);
  await game.button("Type a number").tap();
  await expect(page.getByLabel("Puzzle number")).toBeInViewport(WHOLE);
  await page.keyboard.type("tough");
  await page.evaluate(() => scrollTo(0, 0));
  await page.evaluate(() => document.querySelector(".generator-form").requestSubmit());
  await expect(page.getByRole("alert")).toBeInViewport(WHOLE);
});

test("a landing page prints from its first screen, and its links follow the level", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}play/killer.html`);
  for (const part of [game.button("Print this one"), page.locator(".game-pad")]) await expect(part).toBeInViewport(WHOLE);
  // The second time, it is the level on show.
  for (let time = 0; time < 2; time++) {
    await page.getByRole("link", { name: "Hard", exact: true }).tap();
    await expectGame(page, /^killer-hard-/);
    await expect(game.root.locator(".board")).toBeInViewport(WHOLE);
  }
  await pressPrint(page, "Print this one");
  expect(readPdf(await printed(page))[0].text).toContain("Killer Hard 0000");
  await game.button("Medium").tap();
  await expectGame(page, /^killer-medium-/);
  await page.getByRole("link", { name: "Make a worksheet" }).tap();
  await expect(page).toHaveURL(/maker\.html#.*kind=killer&levels=medium/);
});

test("the daily page offers yesterday's puzzle when that would save a streak", async ({ page, site }) => {
  await page.clock.setFixedTime("2027-01-06T12:00Z");
  await plantSaves(page, site.hosted, { "streak:2027-01-04": "1|{}" });
  await openGame(page, `${site.hosted}daily.html`);
  const offer = page.getByRole("link", { name: "Save your streak" });
  for (const part of [offer, page.locator(".game-pad")]) await expect(part).toBeInViewport(WHOLE);
  await offer.tap();
  await expectGame(page, "easy-520823");
  await expect(offer).toBeHidden();
});
