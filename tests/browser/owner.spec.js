// What an owner adds must fit the built-in layout.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import { buildSite } from "./support/sites.js";

test("a long title, a long menu and a wide table hide nothing at any width", async ({ page }) => {
  const folder = buildSite({
    args: ["--catalog", "1", "--numbers", "1"],
    files: {
      "sudoku-press.toml": 'title = "The Hill Street Primary School Puzzle Club"',
      "content/about.md": `+++\nmenu = "About the club"\n+++\n| Day | Room |\n|---|---|\n| Tuesday | ${"wide".repeat(40)} |`,
    },
  });
  await page.goto(`${pathToFileURL(folder)}/about.html`);
  for (const width of [1366, 750, 320]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    if (width === 320) await page.getByRole("button", { name: "Menu" }).click();
    await expect(page.getByRole("link", { name: "About the club" })).toBeInViewport({ ratio: 1 });
  }
});

test("a puzzle that an owner's script plays keeps its rating, also with 0 for an empty cell", async ({ page, site }) => {
  await page.goto(`${site.disk}index.html`);
  await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
  const givens = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
  const puzzle = { id: "week-1", givens, title: "Week 1", rating: "easy", technique: "naked-single" };
  await page.evaluate((puzzle) => globalThis.sudokuPress.game.play(puzzle), puzzle);
  await expect(page.locator(".game-title")).toHaveText("Week 1");
  await expect(page.locator(".game-rating")).toContainText("Rated Easy");
});

test("a logo stands in the header at any depth, and leaves the game its room", async ({ page }) => {
  const folder = buildSite({
    args: ["--catalog", "1", "--numbers", "1"],
    files: { "templates/assets/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="500"/>' },
  });
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto(`${pathToFileURL(folder)}/puzzles/easy/000001.html`);
  const logo = page.locator(".site-title img");
  await expect(logo).toHaveJSProperty("naturalWidth", 3000);
  await expect(logo).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".game-pad")).toBeInViewport({ ratio: 1 });
});

test("a red accent does not make right entries look wrong", async ({ page }) => {
  const folder = buildSite({ args: ["--catalog", "1", "--numbers", "1"], files: { "sudoku-press.toml": 'accent = "#c62828"' } });
  const game = await openGame(page, `${pathToFileURL(folder)}/puzzles/easy/000001.html`);
  await game.enter(game.empty[0]);
  await expect(game.cell(game.empty[0])).toHaveCSS("color", "rgb(16, 91, 120)");
});
