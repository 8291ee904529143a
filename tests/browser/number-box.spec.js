// The generator page in every kind: what its number box takes, and its picker.

import { pathToFileURL } from "node:url";
import { expectNoViolation } from "./support/axe.js";
import { expectGame, pick } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame } from "./support/game.js";
import { buildSite } from "./support/sites.js";

async function type(page, typed) {
  await page.locator("[name=number]").fill(typed);
  await page.keyboard.press("Enter");
}

/** Each is typed with the one before it on show. */
async function expectNames(page, cases) {
  for (const [typed, id] of cases) {
    await type(page, typed);
    await expectGame(page, id);
    await expect(page.locator("[name=number]")).toHaveValue(/\d{6}/.exec(id)[0]);
    expect(new URL(page.url()).hash).toBe(`#${id}`);
  }
}

test("it takes what is printed on a sheet, however it is typed", async ({ page, site }) => {
  await openGame(page, `${site.disk}generator.html#easy-000001-asym`);
  await expectNames(page, [
    ["Hard 004217", "hard-004217"],
    ["killer-hard-17", "killer-hard-000017"],
    ["18", "killer-hard-000018"],
    ["Killer Hard 000017", "killer-hard-000017"],
    ["jigsaw 5", "jigsaw-hard-000005"],
    ["4x4 17", "4x4-mild-000017"],
    ["killer 3", "killer-easy-000003"],
    ["4×4 Easy 17", "4x4-easy-000017"],
    [" 6 X 6  medium #4,217 ", "6x6-medium-004217"],
    ["Master 000009, asymmetric", "master-000009-asym"],
    ["10", "master-000010-asym"],
    ["Mild 000003 · symmetric", "mild-000003"],
    ["ｅａｓｙ　ＫＩＬＬＥＲ　２", "killer-easy-000002"],
    ["Classic Extreme Sudoku no. 6", "extreme-000006"],
    ["beginner12", "beginner-000012"],
    ["https://example.org/s/generator.html#diagonal-easy-000008", "diagonal-easy-000008"],
    ["https://example.org/s/puzzles/killer/medium/000004.html", "killer-medium-000004"],
  ]);
  const game = await gameIn(page);
  expect(await game.digits()).toBe(game.puzzle);
});

test("what names no puzzle is told why, and the game stays", async ({ page, site }) => {
  await openGame(page, `${site.hosted}generator.html#expert-000001`);
  for (const [typed, message] of [
    ["Killer Expert 17", "Killer puzzles come only at these levels: Easy, Medium, Hard."],
    ["4x4 Hard 4", "4×4 puzzles come only at these levels: Beginner, Easy, Mild."],
    ["killer-hard-17-asym", "Only classic puzzles come with asymmetric givens."],
    ["Easy Hard 17", "That names more than one puzzle."],
    ["Sandwich Hard 17", "That has a word that is no kind or level."],
    ["Killer Hard", "Type a whole number"],
    ["Hard 1000000", "Type a whole number"],
    ["Hard 17 18", "Type a whole number"],
    ["-17", "Type a whole number"],
  ]) {
    await type(page, typed);
    await expect(page.locator(".generator-problem"), typed).toContainText(message);
    await expectGame(page, "expert-000001");
  }
  await expectNoViolation(page, "a problem");
});

test("it takes a translated sheet's words, in their order", async ({ page }) => {
  const strings = `[levels]\nhard = "Difficile"\nexpert = "Très difficile"\n[kinds]\njigsaw = "Irrégulier"
    [symmetries]\nsymmetric = "symétrique"\nasymmetric = "asymétrique"\n[sheet]\npuzzle = "Grille {number} ({level})"`;
  const folder = buildSite({ args: ["--catalog", "1", "--numbers", "1"], files: { "content/strings.toml": strings } });
  await openGame(page, `${pathToFileURL(folder)}/generator.html`);
  await expectNames(page, [
    ["Grille 000017 (Très difficile) asymétrique", "expert-000017-asym"],
    ["difficile irregulier 3", "jigsaw-hard-000003"],
    ["Hard 4", "hard-000004"],
  ]);
});

test("the picker keeps the number, and only Classic has the choice of symmetry", async ({ page, site }) => {
  await openGame(page, `${site.disk}generator.html#hard-004217-asym`);
  const symmetric = page.locator("[name=symmetric]");
  await pick(page, "Diagonal", "Medium");
  await expectGame(page, "diagonal-medium-004217");
  await expect(page).toHaveTitle("Diagonal Medium 004217 · Sudoku");
  await expect(symmetric).toBeHidden();
  await pick(page, "Classic", "Extreme");
  await expectGame(page, "extreme-004217-asym");
  await page.goto(`${site.disk}generator.html#4×4-Easy-17`);
  await expectGame(page, "4x4-easy-000017");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expectGame(page, /^4x4-easy-(?!000017)/);
});
