// What a small phone has least room for: a Killer's notes, More tools, and long explanations.

import { openExercise, showReasoning } from "./support/explain.js";
import { expect, test } from "./support/fixtures.js";
import { openGame, plantSaves } from "./support/game.js";
import { PHONE } from "./support/kinds.js";

test.use({ serviceWorkers: "block", viewport: PHONE, isMobile: true });

test("with More tools, the board keeps its width and the pad stays on the screen, and a Killer's notes are 10 px", async ({ page, site }) => {
  await plantSaves(page, site.hosted, { settings: '1|{"more_tools":true}' });
  for (const path of ["index.html", "daily.html", "play/killer.html"]) {
    const game = await openGame(page, site.hosted + path);
    await game.button("Fill notes").click();
    for (const part of [".board", ".more-tools", ".game-pad"]) await expect(game.root.locator(part), path + part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => scrollY), path).toBe(0);
    expect((await game.root.locator(".board").boundingBox()).width, path).toBeGreaterThanOrEqual(295);
    await expect(page.locator(".note").first()).toHaveCSS("font-size", "10px");
  }
});

test("a long explanation shows its conclusion with no scrolling", async ({ page, site }) => {
  let overflows = 0;
  for (const exercise of ["als-xz-1", "unique-rectangle-1", "rule-of-45-several-1", "pointing-1"]) {
    await openExercise(page, site.hosted, exercise);
    await showReasoning(page);
    const conclusion = page.locator(".explain-words b");
    await expect(conclusion, exercise).toHaveText(/^Remove /);
    await expect(conclusion, exercise).toBeInViewport({ ratio: 0.95 });
    overflows += await page.locator(".explain-words.too-long").count();
  }
  expect(overflows).toBeGreaterThan(0);
});

test("a long thermometer's step fits the panel, and a screen reader hears all that it removes", async ({ page, site }) => {
  await page.goto(`${site.hosted}generator.html#thermo-hard-000001`);
  await expect(page.locator(".game")).toHaveAttribute("data-game", "thermo-hard-000001");
  await showReasoning(page);
  await expect(page.locator(".explain-words:not(.too-long) b")).toContainText("Remove the candidates that are struck out.");
  await expect(page.locator(".explain-announcer")).toContainText(/Remove [^.]+ from R1C3/);
});
