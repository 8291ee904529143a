// The list of games in progress, the choices that an import leaves to the player, and how long saves last.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectNoViolation } from "./support/axe.js";
import { SOLVED, expectGame } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { openGame, plantSaves, savesIn } from "./support/game.js";
import { puzzleNamed } from "./support/programs.js";
import { buildSite } from "./support/sites.js";
import { importText } from "./support/transfer.js";

test.use({ serviceWorkers: "block", timezoneId: "Europe/London", locale: "en-GB" });

const fileOf = (saves) => JSON.stringify({ format: "sudoku-press-saves", version: 1, saves });

/** A save in which the nth empty cell has its answer, for each of `places`. */
function saveOf({ puzzle, solution }, ...places) {
  const empty = [...puzzle].flatMap((digit, cell) => (digit === "." ? [cell] : []));
  const moves = places.map((place) => `e${String(empty[place]).padStart(2, "0")}${solution[empty[place]]}`);
  return `1||61000,0,0,0;${puzzle};;${moves.join("")}`;
}

async function openList(page) {
  await page.getByRole("button", { name: "My games" }).click();
  await expect(page.getByRole("dialog", { name: "My games" })).toBeVisible();
  return page.locator(".games li");
}

test("a game that went two ways is chosen by the player, and the other copy can be taken up later", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  await game.enter(game.empty[0]);
  const here = await game.digits();
  const file = fileOf({ "game:easy-000001": saveOf(game, 1, 2) });
  const report = await importText(game, file, async (dialog) => {
    await expect(dialog.locator(".choice > div")).toContainText([/In this browser.*1 move in/, /In the file.*2 moves in 1:01/]);
    await expect(dialog.locator(".differs")).toHaveCount(6);
    await expectNoViolation(page, "a choice");
    await dialog.getByRole("button", { name: "Take the file’s game" }).click();
  });
  expect(report).toBe("Imported. Games added: 0. Updated: 0. Already up to date: 0. Gone two ways: 1.");
  await expect(game.cell(game.empty[0])).toBeEmpty();
  await expect(game.cell(game.empty[2])).not.toBeEmpty();

  await game.reload();
  const entries = await openList(page);
  await entries.getByRole("button", { name: "Use this copy" }).click();
  await expect(entries).toContainText([/1 move in/, /2 moves in.*Another copy/]);
  await entries.getByRole("button", { name: "Resume" }).click();
  expect(await game.digits()).toBe(here);
  expect(await importText(game, file)).toBe("Imported. Games added: 0. Updated: 0. Already up to date: 1.");
});

test("a finish elsewhere is reported, and two browsers' copies under one key are both kept", async ({ page, site }) => {
  const [first, second] = ["easy-000001", "easy-000002"].map(puzzleNamed);
  await plantSaves(page, site.hosted, { "game:easy-000001": saveOf(first, 0), "aside:1:game:easy-000002": saveOf(second, 0) });
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  const file = fileOf({ "game:easy-000001": SOLVED, "aside:1:game:easy-000002": saveOf(second, 1) });
  const report = await importText(game, file, (dialog) => dialog.getByRole("button", { name: "Take the result" }).click());
  expect(report).toContain("Updated: 0. Already up to date: 0. Solved in the file, but unfinished here: 1.");
  await expect(page.locator('[data-result="time"]')).toHaveText("12:34");
  await expect((await openList(page)).locator("strong")).toHaveText(["Easy 000001", "Easy 000002", "Easy 000002"]);
});

test("the file's unfinished game of a puzzle that is solved here is offered, and kept", async ({ page, site }) => {
  await plantSaves(page, site.hosted, { "game:easy-000001": SOLVED });
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  const file = fileOf({ "game:easy-000001": saveOf(game, 0, 1) });
  const report = await importText(game, file, async (dialog) => {
    await expect(dialog.locator(".choice > div")).toContainText([/Solved in 12:34/, /2 moves in/]);
    await dialog.getByRole("button", { name: "Keep the result" }).click();
  });
  expect(report).toContain("Already up to date: 0. Solved here, but unfinished in the file: 1.");
  await expect(game.root).toHaveAttribute("data-state", "finished");
  expect(await importText(game, file)).toContain("Already up to date: 1.");
  await (await openList(page)).getByRole("button", { name: "Use this copy" }).click();
  await expect(game.cell(game.empty[2])).toBeEmpty();
  expect((await savesIn(page))["game:easy-000001"]).toContain(SOLVED.slice(1));
});

test("with the same moves, an import takes a longer time, and asks about undone moves", async ({ page, site }) => {
  const saved = saveOf(puzzleNamed("easy-000001"), 0, 1);
  await plantSaves(page, site.hosted, { "game:easy-000001": saved });
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  const withClock = (numbers) => fileOf({ "game:easy-000001": saved.replace("61000,0,0,0", numbers) });
  expect(await importText(game, withClock("600000,0,0,1"))).toContain("Updated: 1.");
  await expect(game.figure("time")).toHaveText(/^10:/);
  await expect(game.cell(game.empty[1])).toBeEmpty();
  expect(await importText(game, withClock("61000,0,0,0"))).toContain("Gone two ways: 1.");
});

test("a game with no hint that is taken over one with a hint still sets a Best Time", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  await game.button("Hint").click();
  await importText(game, fileOf({ "game:easy-000001": saveOf(game, 1) }), async (dialog) => {
    await expect(dialog.locator(".choice > div").filter({ hasText: "Had help" })).toHaveText(/^In this browser/);
    await dialog.getByRole("button", { name: "Take the file’s game" }).click();
  });
  await game.solve();
  expect((await savesIn(page))["game:easy-000001"]).toMatch(/^4\|(\d+),\d+,0,0,\1\|$/);
});

test("copies that differ only in notes are told apart, and a later copy replaces an earlier one", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  await game.enter(game.empty[0]);
  await page.keyboard.press("n");
  await game.enter(game.empty[1]);
  const entry = `E${String(game.empty[0]).padStart(2, "0")}${game.answer(game.empty[0])}`;
  const last = game.empty.at(-1);
  for (const notes of [`N1${last}`, `N1${last}N2${last}`]) {
    await importText(game, fileOf({ "game:easy-000001": `4||61000,0,0,0;${game.puzzle};;${entry}${notes}` }), async (dialog) => {
      await expect(dialog.locator(".differs")).toHaveCount(4);
      await dialog.getByRole("button", { name: "Keep this game" }).click();
    });
  }
  const entries = await openList(page);
  await expect(entries).toHaveText([/Notes: 1/, /Notes: 2.*Another copy/]);
  await expect(entries.last().locator(".differs")).toHaveCount(2);
});

test("the open Settings dialog shows what an import brings, beside what was chosen here", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  await game.switchOff("Sound");
  await importText(game, fileOf({ settings: '1|{"theme":"dark","show_timer":false,"sound":true}' }), async (dialog) => {
    await expect(dialog.getByRole("radio", { name: "Dark" })).toBeChecked();
    for (const name of [/timer/i, /^Sound/]) await expect(dialog.getByRole("checkbox", { name })).not.toBeChecked();
    await expect(dialog.getByRole("checkbox", { name: "Highlight mistakes" })).toBeChecked();
  });
});

test("the list draws a Killer's cages, and a small grid in the pictures that the player chose", async ({ page, site }) => {
  const { saves } = JSON.parse(readFileSync(new URL("fixtures/saves-version-2.json", import.meta.url)));
  await plantSaves(page, site.hosted, { ...saves, settings: '1|{"pictures":true}' });
  await openGame(page, `${site.hosted}index.html`);
  const entries = await openList(page);
  const glance = (kind) => entries.filter({ hasText: kind }).locator(".glance");
  await expect(glance("Killer").locator(".cage")).toHaveCount(27);
  await expect(glance("4×4").locator(".pictogram")).toHaveCount(7);
  await expect(glance("Jigsaw").locator(".pictogram")).toHaveCount(0);
});

test("titles are in the language of the page, whichever one a game was played in", async ({ page }) => {
  const files = { "sudoku-press.toml": 'languages = ["en", "de"]\nkinds = ["classic"]', "content/puzzles/Club.txt": puzzleNamed("hard-000321").puzzle };
  const root = `${pathToFileURL(buildSite({ args: ["--catalog", "1", "--numbers", "1"], files }))}/`;
  const own = puzzleNamed("hard-000322").puzzle.replaceAll(".", "0");
  const pages = ["daily.html#2026-01-05-easy", "lessons/practice.html#x-wing-3", "collections/club/1.html", `custom.html#${own}`, `generator.html#position:givens=${own}`, "puzzles/easy/000001.html"];
  for (const [minute, path] of pages.entries()) {
    await page.clock.setFixedTime(new Date(2027, 0, 1, 12, 30 - minute));
    await page.goto(root + path);
    await page.locator(".game[data-game]").getByRole("button", { name: "Hint", exact: true }).click();
  }
  expect(JSON.stringify(await savesIn(page))).not.toMatch(/Daily|Easy|Practice|no\. 1|Shared|Your/);
  await page.goto(`${root}de/index.html`);
  await page.locator(".game[data-game]").getByRole("button", { name: "Meine Spiele" }).click();
  await expect(page.locator(".games strong")).toHaveText([/Leicht, 05.01.2026$/, /^Übung 3: X-Wing/, /^Club, Nr.\s1$/, "Eigenes Rätsel", "Geteilte Stellung", "Leicht 000001"]);
});

test("games of every origin are listed, resumed, and discarded only on a second word", async ({ page, site }) => {
  const own = puzzleNamed("hard-000321");
  await page.clock.setFixedTime(new Date("2027-01-01T12:00Z"));
  await plantSaves(page, site.hosted, {
    [`game:own:${own.puzzle}`]: saveOf(own, 0),
    "game:week 1": "2|900,10,0,0,900 4x4|61500,0,0,0;12.43..22..34.21 4x4;;e023",
    "played:week 1": '1|{"title":"<b>Week 1</b>","at":5,"page":"//example.com/x.html#"}',
  });
  const daily = await openGame(page, `${site.hosted}daily.html`);
  await daily.enter(daily.empty[0]);
  await openGame(page, `${site.hosted}index.html`);
  const entries = await openList(page);
  await expect(entries.locator("strong")).toHaveText(["Daily Easy, 1 Jan 2027", "<b>Week 1</b>", "Your own puzzle"]);
  const addresses = ["daily.html#2027-01-01-easy", "generator.html#saved=week+1", `custom.html#${own.puzzle.replaceAll(".", "0")}`];
  expect(await entries.getByRole("link").evaluateAll((links) => links.map((link) => link.href))).toEqual(addresses.map((path) => site.hosted + path));
  await expectNoViolation(page, "the list");

  await entries.nth(1).getByRole("link", { name: "Resume" }).click();
  await expectGame(page, "week 1");
  expect(await daily.digits()).toBe("12343..22..34.21");
  await openList(page);
  const discard = entries.getByRole("button", { name: "Discard: <b>Week 1</b>" });
  await discard.click();
  await page.getByRole("button", { name: "Keep it" }).click();
  await discard.click();
  await page.getByRole("button", { name: "Discard it" }).click();
  await expect(entries).toHaveCount(2);
  expect((await savesIn(page))["game:week 1"]).toBe("4|900,10,0,0,900 4x4|");
  await page.reload();
  await expect(daily.notice("no_game")).toBeVisible();
});

test("an exercise is listed by its technique, and resumed where it is judged", async ({ page, site }) => {
  await page.goto(`${site.hosted}lessons/practice.html#x-wing-3`);
  await page.locator(".game[data-game] td").nth(12).click();
  await page.keyboard.press("8");
  await openGame(page, `${site.hosted}index.html`);
  const entries = await openList(page);
  await expect(entries.locator("strong")).toHaveText(["Practice 3: X-Wing"]);
  await entries.getByRole("link", { name: "Resume" }).click();
  await expect(page.locator(".practice-task")).toHaveText("Right so far. The same pattern removes 2 more notes.");
});

test("lasting storage is asked for only by its button, and Safari is warned of the home screen", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.standalone = false;
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked > 1;
  });
  const game = await openGame(page, `${site.hosted}index.html`);
  await game.enter(game.empty[0]);
  await game.inSettings(async (dialog) => {
    await expect(dialog).toContainText("The app starts with none");
    for (const answer of ["did not agree", "will keep your games"]) {
      await dialog.getByRole("button", { name: "Ask this browser to keep them" }).click();
      await expect(dialog.getByRole("status")).toContainText(answer);
    }
  });
});

test("a dialog that does not load says so, and opens at the next try", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}index.html`);
  await page.route("**/dialogs.*.css", (route) => route.abort(), { times: 1 });
  await game.button("Settings").click();
  await expect(game.notice("not_loaded")).toBeVisible();
  await game.inSettings(() => expect(game.notice("not_loaded")).toHaveCount(0));
});
