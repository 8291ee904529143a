// A site in two languages: the switcher, shared saves, counting, the 404 page and playing offline.

import { pathToFileURL } from "node:url";
import { expectNoViolation } from "./support/axe.js";
import { expectGame } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame } from "./support/game.js";
import { host } from "./support/host.js";
import { pressPrint } from "./support/paper.js";
import { buildSite } from "./support/sites.js";

/** Croatian has three plural forms, counts 21 as singular, and writes 4.217 as German does. */
const STRINGS = `
site.language_name = "Hrvatski"
levels = { hard = "Težak", beginner = "Anfänger" }
forms.feminine = { "Težak" = "Teška" }
puzzle.label = "{level:feminine} mreža {number}"
sheet.puzzle = "{level:feminine} Nr. {number}"
not_found = { title = "Nema stranice", puzzle_link = "Igraj: {label}" }
worksheet_maker = { puzzles_one = "{count} mreža", puzzles_few = "{count} mreže", puzzles = "mreža: {count}" }`;

let folder;

test.beforeAll(() => {
  const files = { "sudoku-press.toml": 'languages = ["en", "hr"]\nworksheets.packs = []', "content/hr/strings.toml": STRINGS };
  folder = buildSite({ args: ["--catalog", "1", "--numbers", "1"], files });
});

async function switchTo(page, name) {
  await page.locator(".site-language").click();
  await page.getByRole("link", { name }).click();
}

test("from a folder, a game goes on in the other language", async ({ page }) => {
  const root = `${pathToFileURL(folder)}/`;
  await page.setViewportSize({ width: 320, height: 640 });
  const game = await openGame(page, `${root}generator.html#hard-004217`);
  await game.enter(game.empty[0], game.clash(game.empty[0]));
  const digits = await game.digits();
  await switchTo(page, "Hrvatski");
  await expect(page).toHaveURL(`${root}hr/generator.html#hard-004217`);
  await expect(page.locator(".game-title")).toHaveText("Teška mreža 004217");
  expect(await (await gameIn(page)).digits()).toBe(digits);

  for (const [typed, id] of [
    ["Težak Nr. 000017", "hard-000017"],
    ["anfaenger 4.217", "beginner-004217"],
    ["Teška mreža 5", "hard-000005"],
  ]) {
    await page.locator("[name=number]").fill(typed);
    await page.keyboard.press("Enter");
    await expectGame(page, id);
  }
  // The way back to the first game lies over the header until the player makes a move.
  const last = await gameIn(page);
  await last.enter(last.empty[0]);
  await page.locator(".site-language").click();
  await expectNoViolation(page, "the switcher");
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL(`${root}generator.html#hard-000005`);
  await gameIn(page);
  await page.locator("[name=number]").fill("Težak Nr. 000018");
  await page.keyboard.press("Enter");
  await expectGame(page, "hard-000018");

  for (const [count, words] of Object.entries({ 2: "2 mreže", 5: "mreža: 5", 21: "21 mreža", 212: "mreža: 212", 222: "222 mreže" })) {
    await page.goto(`${root}hr/worksheets/maker.html#levels=easy&count=${count}`);
    await expect(page.locator(".maker-status")).toContainText(`${words} ·`);
  }
});

test("a change of language keeps this tab's puzzle, whatever another tab has dealt", async ({ page, context }) => {
  const server = await host({ "/": folder });
  for (const [path, deal] of [["index.html", "New Game"], ["play/killer.html", "New Game"], ["daily.html", "Hard"]]) {
    const game = await openGame(page, `${server.origin}/${path}`);
    const other = await openGame(await context.newPage(), `${server.origin}/${path}`);
    await other.button(deal).click();
    await expect(other.root).not.toHaveAttribute("data-game", game.id);
    await other.page.close();
    await switchTo(page, "Hrvatski");
    await expect(page.locator("html")).toHaveAttribute("lang", "hr");
    await expectGame(page, game.id);
    await game.reload();
  }
  await server.close();
});

test("a word takes its form on paper too, prebuilt or not", async ({ page }) => {
  for (const address of ["puzzles/hard/000001.html", "generator.html#hard-000001"]) {
    await openGame(page, `${pathToFileURL(folder)}/hr/${address}`);
    await pressPrint(page, "Print puzzle");
    await expect(page.locator(".paper")).toContainText("Teška Nr. 000001");
  }
});

test("on a host, the 404 page and the offline copy are in both", async ({ page }) => {
  const server = await host({ "/club/": folder });
  const root = `${server.origin}/club/`;
  await page.goto(`${root}hr/puzzles/hard/004217.html`);
  await expect(page.getByRole("link", { name: "Igraj: Teška mreža 004217" })).toHaveJSProperty("href", `${root}hr/generator.html#hard-004217`);
  await expect(page).toHaveTitle(/Nema stranice/);

  await page.goto(`${root}hr/offline.html`);
  await expect(page.locator("#offline-ready")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();
  await page.goto(`${root}hr/puzzles/hard/000001.html`);
  await expect(page.locator(".game-title")).toHaveText("Teška mreža 000001");
  await switchTo(page, "English");
  await expect(page.locator(".game-title")).toHaveText("Hard 000001");
});
