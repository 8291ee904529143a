// 404.html, on a host whose sub-path the build was never told.

import { expect, test } from "./support/fixtures.js";
import { gameIn } from "./support/game.js";

test("it is styled at any depth, and leads home", async ({ page, site }) => {
  const response = await page.goto(`${site.hosted}no/such/deep/page.html`);
  expect(response.status()).toBe(404);
  await expect(page.locator(".site-header")).toHaveCSS("display", "flex");
  const home = page.getByRole("link", { name: "Play Sudoku" });
  await expect(home).toHaveJSProperty("href", `${site.hosted}index.html`);
  await home.click();
  await gameIn(page);
});

test("it offers a puzzle that has no page", async ({ page, site }) => {
  await page.goto(`${site.hosted}puzzles/hard/004217-asym.html`);
  await page.getByRole("link", { name: "Play Hard 004217, asymmetric" }).click();
  expect((await gameIn(page)).id).toBe("hard-004217-asym");
});

test("it offers nothing for an address that names no puzzle", async ({ page, site }) => {
  for (const name of ["hard/000000", "hard/1000000", "fiendish/000001"]) {
    await page.goto(`${site.hosted}puzzles/${name}.html`);
    await expect(page.getByRole("link", { name: "Play Sudoku" })).toHaveJSProperty("href", `${site.hosted}index.html`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  }
});
