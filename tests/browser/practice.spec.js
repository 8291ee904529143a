// The lessons, and practising them.

import AxeBuilder from "@axe-core/playwright";
import { openExercise, panelOf, showReasoning } from "./support/explain.js";
import { expect, test } from "./support/fixtures.js";

test("an exercise opens with Notes on, and says when its notes have been struck out", async ({ page, site }) => {
  const task = page.locator(".practice-task");
  await openExercise(page, site.disk, "x-wing-1");
  await showReasoning(page);
  const [, digit, cells] = /Remove (\d) from (.*)/.exec(await page.locator(".explain-words").textContent());
  await page.keyboard.press("Escape");
  for (const [, row, column] of cells.matchAll(/R(\d)C(\d)/g)) {
    await expect(task).toContainText("Strike out the notes");
    await page.locator(".board td").nth((row - 1) * 9 + (column - 1)).click();
    await page.keyboard.press(digit);
  }
  await expect(task).toContainText("That is the step");
  await page.keyboard.press("Delete");
  await expect(task).toContainText("Strike out the notes");
});

test("an exercise in singles is done by a right digit, not a wrong one", async ({ page, site }) => {
  const task = page.locator(".practice-task");
  await openExercise(page, site.disk, "hidden-single-1");
  const { givens, solution } = await page.evaluate(() => globalThis.sudokuPress.game.current());
  const cell = givens.indexOf(".");
  await page.locator(".board td").nth(cell).click();
  await page.keyboard.press(String((solution[cell] % 9) + 1));
  await expect(task).toContainText("Fill in the digit");
  await page.keyboard.press(solution[cell]);
  await expect(task).toContainText("That is the step");
  await page.getByRole("link", { name: "Another position" }).click();
  await expect(task).toContainText("Fill in the digit");
});

test("a lesson leads to its exercise, where Explain names the same technique", async ({ page, site }) => {
  await page.goto(`${site.disk}lessons/index.html`);
  await page.getByRole("link", { name: /^Hidden pair/ }).click();
  await page.getByRole("link", { name: "Practise this" }).click();
  const first = await page.locator(".game[data-game]").getAttribute("data-game");
  await page.getByRole("link", { name: "Another position" }).click();
  await expect(page.locator(".game")).not.toHaveAttribute("data-game", first);
  await showReasoning(page);
  await panelOf(page).getByRole("link", { name: "Hidden pair" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hidden pair");
});

test("an unknown exercise says so", async ({ page, site }) => {
  await page.goto(`${site.disk}lessons/practice.html#nonsense`);
  await expect(page.getByText("There is no exercise at that address")).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone, lessons and Explain fit and pass axe (${colorScheme})`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 640 });
    const check = async () => {
      expect((await new AxeBuilder({ page }).disableRules("page-has-heading-one").analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    };
    await page.goto(`${site.hosted}lessons/index.html`);
    await check();
    await page.goto(`${site.hosted}lessons/aic.html`);
    await page.getByText("This position as a table").click();
    await check();
    await openExercise(page, site.hosted, "aic-1");
    await showReasoning(page);
    await check();
  });
}
