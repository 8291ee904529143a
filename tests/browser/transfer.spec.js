// Export and import, and the samples of the save format that every release must still read.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { openGame, plantSaves, savesIn } from "./support/game.js";
import { exportText, importText } from "./support/transfer.js";

const SAMPLE = readFileSync(new URL("fixtures/saves-version-1.json", import.meta.url), "utf8");

test("saves of version 1 are read, with their own givens", async ({ page, site }) => {
  await plantSaves(page, site.hosted, JSON.parse(SAMPLE).saves);
  const game = await openGame(page, `${site.hosted}index.html`);
  expect(game.id).toBe("medium-000007");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(game.figure("time")).toHaveText("1:01");
  await game.button("Resume").click();
  expect(await game.digits()).toMatch(/^534\.7\.{4}6/);
  await game.button("Redo").click();
  await expect(game.cell(6)).toHaveAccessibleName("Row 1, column 7: empty, notes 1 9");
  await game.button("Statistics").click();
  await expect(page.getByRole("row", { name: "Hard" }).getByRole("cell")).toHaveText(["2", "12:34", "8:47"]);
});

test("saves of version 4 are imported, exported as they were, and played on", async ({ page, site }) => {
  const sample = readFileSync(new URL("fixtures/saves-version-4.json", import.meta.url), "utf8");
  const elsewhere = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  expect(await importText(elsewhere, sample)).toBe("Imported. Games added: 5. Updated: 0. Already up to date: 0.");
  expect(JSON.parse(await exportText(elsewhere)).saves).toMatchObject(JSON.parse(sample).saves);

  // Its notes were filled beside a wrong 5, which was then erased. It went back to a checkpoint, and undid a move.
  const hard = await openGame(page, `${site.disk}puzzles/hard/000001.html`);
  expect(await hard.digits()).toBe(hard.puzzle);
  await expect(hard.cell(0)).toHaveAccessibleName("Row 1, column 1: empty, notes 1 4 6 7 8");
  await hard.button("Redo").click();
  await expect(hard.cell(5)).toHaveText("2");
  await hard.button("Back to checkpoint").click();
  expect(await hard.digits()).toBe(hard.puzzle);

  await page.goto(`${site.disk}generator.html#position:rules=4x4&entries=0010000000000000&givens=1204300220034021`);
  await expect.poll(() => hard.digits()).toBe("121434.22..34.21");
  await expect(hard.figure("mistakes")).toHaveText("0");
});

test("an export merges into another browser profile, which says what it did", async ({ page, browser, site }) => {
  const solved = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  await solved.solve();
  const further = await openGame(page, `${site.hosted}puzzles/easy/000002.html`);
  await further.solve(further.empty.slice(0, 6));
  const exported = await exportText(further);

  const elsewhere = await browser.newPage();
  const own = await openGame(elsewhere, `${site.disk}puzzles/easy/000003.html`);
  await own.enter(own.empty[0]);
  const behind = await openGame(elsewhere, `${site.disk}puzzles/easy/000002.html`);
  await behind.solve(behind.empty.slice(0, 2));
  expect(await importText(behind, exported)).toBe("Imported. Games added: 1. Updated: 1. Already up to date: 0.");
  expect(await behind.snapshot()).toEqual(await further.snapshot());
  expect(await importText(behind, exported)).toBe("Imported. Games added: 0. Updated: 0. Already up to date: 2.");

  await elsewhere.goto(`${site.disk}catalog/easy.html`);
  await expect(elsewhere.locator("[data-state] .catalog-mark")).toHaveText(["Solved", "Started", "Started"]);
  await elsewhere.close();
});

test("a wrong file is refused, and an unreadable entry is left out", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  const withSaves = (saves) => JSON.stringify({ ...JSON.parse(SAMPLE), saves });
  const others = async () => Object.keys(await savesIn(page)).filter((key) => key !== `game:${game.id}`);
  for (const wrong of ["", "null", "{}", "<html>", SAMPLE.slice(0, 200), withSaves([]), withSaves(null)]) {
    expect(await importText(game, wrong)).toContain("not a file of exported games");
  }
  expect(await importText(game, SAMPLE.replace('"version": 1', '"version": 2'))).toContain("newer version");
  expect(await importText(game, withSaves({ "game:a": "1|x|", "game:b": 7, settings: "{" }))).toContain("unreadable: 3");
  expect(await others()).toEqual([]);
  expect(await importText(game, `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`)).toContain("Games added: 3");
});
