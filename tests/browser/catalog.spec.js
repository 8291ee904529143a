// Browsing the catalog by kind and level, and the addresses of puzzles of every kind.

import { expectNoViolation } from "./support/axe.js";
import { SOLVED, expectGame, pick } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame, plantSaves } from "./support/game.js";
import { host } from "./support/host.js";
import { press, puzzleNamed } from "./support/programs.js";
import { buildSite } from "./support/sites.js";
import { install } from "./support/visits.js";

test("it leads by kind and level to a puzzle, whose picture has its givens", async ({ page, site }) => {
  await page.goto(`${site.disk}catalog/index.html`);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Classic", "Same rule, any size", "More shapes to fill", "Sums, lines and dots"]);
  await expect(page.locator(".catalog-cover .picture")).toHaveCount(8 + 11);
  await expect(page.getByRole("group", { name: "Sums, lines and dots" }).getByRole("link")).toHaveText([/Killer$/, /Thermo$/, /Arrow$/, /Kropki$/]);
  await page.getByRole("navigation", { name: "Kinds", exact: true }).getByRole("link", { name: "6×6" }).click();
  await page.getByRole("navigation", { name: "Levels", exact: true }).getByRole("link", { name: "Medium" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("6×6 Medium puzzles");
  const entry = page.locator('[data-puzzle="6x6-medium-000007"]');
  const { puzzle, givens, technique } = puzzleNamed("6x6-medium-000007");
  await expect(entry.locator(".picture text")).toHaveText(puzzle.replaceAll(".", ""));
  await expect(entry.locator(".catalog-givens")).toHaveText(`${givens} givens`);
  await expect(entry.locator(".catalog-technique")).toHaveText(new RegExp(technique, "i"));
  await entry.click();
  await expectGame(page, "6x6-medium-000007");
  await page.goBack();
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await expectGame(page, /^6x6-medium-/);
});

test("a listed puzzle that has no page of its own leads on through its list", async ({ page, site }) => {
  await page.goto(`${site.disk}catalog/4x4-beginner.html`);
  await page.locator('[data-puzzle="4x4-beginner-000009"]').click();
  const link = (name) => page.locator(".game").getByRole("link", { name, exact: true });
  for (const [id, onward] of [["4x4-beginner-000009", "Next puzzle"], ["4x4-beginner-000010", "See the list"]]) {
    await expectGame(page, id);
    await (await gameIn(page)).solve();
    await page.locator(".game-result").getByRole("button", { name: onward }).press("Enter");
  }
  await expect(page).toHaveURL(/catalog\/4x4-beginner\.html$/);

  await page.locator('[data-puzzle="4x4-beginner-000002"]').click();
  await link("Previous").click();
  await expectGame(page, "4x4-beginner-000001");
  await expect(link("Previous")).toBeHidden();
  await expectNoViolation(page, "the ways through a list");
  await link("Next").click();
  await expectGame(page, "4x4-beginner-000002");
  await expect(link("List")).toHaveJSProperty("href", `${site.disk}catalog/4x4-beginner.html`);

  await (await gameIn(page)).solve();
  await page.locator(".game-picker").getByRole("button", { name: "New puzzle" }).click();
  await expectGame(page, "4x4-beginner-000003");

  await page.goto(`${site.disk}generator.html#4x4-beginner-000011`);
  await expectGame(page, "4x4-beginner-000011");
  await expect(page.locator("[data-neighbour]:visible")).toHaveCount(0);
  await (await gameIn(page)).solve();
  await expect(page.locator(".game-result").getByRole("button", { name: "New puzzle" })).toBeVisible();
});

test("a list that is slow to make pictures its first puzzles, and links and marks the rest", async ({ page, site }) => {
  await plantSaves(page, site.hosted, { "game:samurai-easy-000009": SOLVED });
  await page.goto(`${site.hosted}catalog/samurai-easy.html`);
  await expect(page.locator("[data-puzzle]")).toHaveCount(10);
  await expect(page.getByRole("link", { name: "Samurai Easy 000009 Solved" })).toBeVisible();
  await expectNoViolation(page, "a list with plain links");
  await page.getByRole("link", { name: "Samurai Easy 000010" }).click();
  await expectGame(page, "samurai-easy-000010");
});

test("progress shows at a glance, counts only what is listed, and follows another tab", async ({ page, context, site }) => {
  const solved = ["jigsaw-easy-000001", "jigsaw-easy-000010", "jigsaw-easy-000011", "easy-000001-asym"];
  await plantSaves(page, site.hosted, Object.fromEntries(solved.map((id) => [`game:${id}`, SOLVED])));
  await page.goto(`${site.hosted}catalog/index.html`);
  const meter = (track) => page.locator(`[data-progress="${track}"]`);
  await expect(meter("jigsaw-easy")).toHaveText("2 of 10 solved");
  await expect(meter("easy")).toHaveText("0 of 10 solved");

  const other = await openGame(await context.newPage(), `${site.hosted}generator.html#jigsaw-easy-000003`);
  await other.enter(other.empty[0]);
  await expect(meter("jigsaw-easy")).toHaveText("2 of 10 solved, 1 started");
  await page.bringToFront();
  for (const [colorScheme, width] of [["light", 320], ["dark", 1280]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    for (const name of ["index", "jigsaw-easy"]) {
      await page.goto(`${site.hosted}catalog/${name}.html`);
      await expect(meter("jigsaw-easy")).toHaveText("2 of 10 solved, 1 started");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await expectNoViolation(page, `${name}, ${colorScheme}`);
    }
  }
});

test("404.html offers a puzzle of any kind, and none that has no name", async ({ page, site }) => {
  for (const [path, label, id] of [
    ["killer/hard/000017.html", "Killer Hard 000017", "killer-hard-000017"],
    ["16x16/easy/17", "16×16 Easy 000017", "16x16-easy-000017"],
    ["4x4/easy/17", "4×4 Easy 000017", "4x4-easy-000017"],
    ["master/000017-asym.html", "Master 000017, asymmetric", "master-000017-asym"],
  ]) {
    await page.goto(`${site.hosted}puzzles/${path}`);
    await page.getByRole("link", { name: `Play ${label}` }).click();
    await expectGame(page, id);
  }
  for (const path of ["killer/expert/000001", "killer/hard/000001-asym", "sandwich/easy/000001", "killer/000001"]) {
    await page.goto(`${site.hosted}puzzles/${path}.html`);
    await expect(page.getByRole("link", { name: "Play Sudoku" })).toHaveJSProperty("href", `${site.hosted}index.html`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  }
});

test("after one visit, every way to a puzzle of another kind works with the server stopped", async ({ page }) => {
  const lines = press(["generate", "--kind", "killer", "--level", "easy", "--numbers", "7", "--format", "json"]);
  const folder = buildSite({ args: ["--catalog", "2", "--numbers", "1"], files: { "content/puzzles/cages.jsonl": lines } });
  const server = await host({ "/puzzles/": folder });
  const root = `${server.origin}/puzzles/`;
  await install(page, root);
  await server.close();

  await openGame(page, `${root}index.html`);
  await pick(page, "Diagonal", "Hard");
  await expectGame(page, /^diagonal-hard-/);
  await page.goto(`${root}catalog/jigsaw-medium.html`);
  await page.locator('[data-puzzle="jigsaw-medium-000002"]').click();
  await expectGame(page, "jigsaw-medium-000002");
  await page.goto(`${root}play/4x4.html#mild`);
  await expectGame(page, /^4x4-mild-/);
  await (await gameIn(page)).solve();
  await expect(page.locator(".game-result")).toBeVisible();
  await page.goto(`${root}puzzles/killer/hard/004217.html`);
  await expectGame(page, "killer-hard-004217");
  await page.goto(`${root}collections/cages/1.html`);
  await expectGame(page, /^own:[.\d]{81}:killer:/);
  await expect(page.locator(".game-rating")).toContainText("Rated Easy.");
});
