// What an owner adds must fit the built-in layout.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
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
