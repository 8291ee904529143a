// Printing the puzzle on screen, checked on the PDFs that Chromium makes.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import {
  AWKWARD_TITLE, boldDigits, expectPages, newPdfPath, pagesOf, PAPERS, pressPrint, printed, readPdf, render, scanCodes,
} from "./support/paper.js";
import { puzzleNamed } from "./support/programs.js";
import { buildSite } from "./support/sites.js";

const alone = (puzzle) => pagesOf([puzzle], { perPage: 1 });
const withKey = (puzzle) => pagesOf([puzzle], { perPage: 1, keysPerPage: 1 });

for (const address of ["index.html", "puzzles/hard/000007.html", "generator.html#expert-654321-asym"]) {
  for (const [paper, colorScheme] of [["A4", "dark"], ["Letter", "light"]]) {
    test(`${address} prints clean on ${paper} from the ${colorScheme} theme, mid-game and paused`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      const game = await openGame(page, (paper === "A4" ? site.disk : site.hosted) + address);
      await game.solve(game.empty.slice(0, 3));
      await game.button("Fill notes").click();
      await pressPrint(page, "Print puzzle");
      const [sheet] = expectPages(await printed(page, paper), paper, alone(game));
      expect(sheet.text).not.toMatch(/Print|Score|Play/);

      await game.button("Pause").click();
      await pressPrint(page, "Print puzzle and answers");
      const file = await printed(page, paper);
      expectPages(file, paper, withKey(game));
      expect(boldDigits(file, 2)).toBe(game.puzzle.replaceAll(".", ""));
      // The browser's own command, once the dialog has given the page its focus back.
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      expectPages(await printed(page, paper), paper, alone(game));
    });
  }
}

test("the browser's Print gives the puzzle alone on a page that nobody has touched", async ({ page, site }) => {
  for (const address of ["index.html", "puzzles/easy/000002.html"]) {
    const game = await openGame(page, site.hosted + address);
    expectPages(await printed(page), "A4", alone(game));
  }
});

test("the answers are still there when Android really prints, after it has said that it is done", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000002.html`);
  await pressPrint(page, "Print puzzle and answers");
  await page.evaluate(() => ["beforeprint", "afterprint", "blur"].forEach((type) => dispatchEvent(new Event(type))));
  for (const paper of Object.keys(PAPERS)) expectPages(await printed(page, paper), paper, withKey(game));
  await page.keyboard.press("Control");
  expectPages(await printed(page), "A4", alone(game));
});

test("on landscape or small paper each sheet is whole", async ({ page, site }) => {
  const game = await openGame(page, `${site.disk}puzzles/easy/000002.html`);
  await pressPrint(page, "Print puzzle and answers");
  for (const [format, landscape] of [["A4", true], ["Letter", true], ["A5", true], ["A5", false]]) {
    const file = newPdfPath();
    await page.pdf({ path: file, format, landscape });
    expect(readPdf(file).map(({ grids }) => grids.map(({ digits }) => digits)), format).toEqual([[game.puzzle], [game.solution]]);
  }
});

test("with forced colours, a dark scheme and backgrounds on, pages still print black on white", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  for (const path of ["puzzles/easy/000002.html", "worksheets/maker.html", "worksheets/easy.html", "help/how-to-play.html"]) {
    await page.goto(site.disk + path);
    await expect(page.locator(".maker:not([data-state=ready])")).toHaveCount(0);
    const file = newPdfPath();
    await page.pdf({ path: file, printBackground: true, pageRanges: "1" });
    const { width, height, isDark } = render(file, 1, 1);
    const ink = Array.from({ length: width * height }, (_, at) => isDark(at % width, Math.floor(at / width))).filter(Boolean).length / (width * height);
    expect(ink, path).toBeGreaterThan(0.005);
    expect(ink, path).toBeLessThan(0.2);
  }
});

test.describe("on a slow connection", () => {
  test.use({ serviceWorkers: "block" });

  test("Print says that it is waiting, and opens one dialog however often it is pressed", async ({ page, site }) => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route("**/sheets.*.js", (route) => arrival.then(() => route.continue()));
    await page.addInitScript(() => (globalThis.print = () => (globalThis.dialogs = (globalThis.dialogs ?? 0) + 1)));
    const game = await openGame(page, `${site.hosted}index.html`);
    await page.getByRole("button", { name: "Print puzzle", exact: true }).dblclick();
    await expect(game.notice("preparing")).toBeVisible();
    arrive();
    await expect(game.notice("preparing")).toBeHidden();
    expect(await page.evaluate(() => globalThis.dialogs)).toBe(1);
  });
});

test("after a change of puzzle, the new one prints", async ({ page, site }) => {
  await openGame(page, `${site.disk}generator.html#easy-000500`);
  await printed(page);
  await page.goto(`${site.disk}generator.html#medium-000501`);
  await expect(page.locator(".game")).toHaveAttribute("data-game", "medium-000501");
  expectPages(await printed(page), "A4", alone(puzzleNamed("medium-000501")));
});

test("without wasm the grid still prints, and a prebuilt page prints its answer too", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  const prebuilt = await openGame(page, `${site.disk}puzzles/hard/000001.html`);
  await pressPrint(page, "Print puzzle and answers");
  expectPages(await printed(page), "A4", withKey(prebuilt));

  const home = await openGame(page, `${site.disk}index.html`);
  await pressPrint(page, "Print puzzle");
  expectPages(await printed(page), "A4", alone(home));
  await home.button("Print puzzle and answers").click();
  await expect(home.notice("not_loaded")).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, colorScheme: "dark" });

  test("a puzzle's page prints its grid and its answer", async ({ page, site }) => {
    await page.goto(`${site.disk}puzzles/medium/000012.html`);
    for (const paper of Object.keys(PAPERS)) {
      expectPages(await printed(page, paper), paper, withKey(puzzleNamed("medium-000012")));
    }
  });

  test("the home page prints its puzzle on one page", async ({ page, site }) => {
    await page.goto(`${site.disk}index.html`);
    const texts = readPdf(await printed(page)).map(({ text }) => text);
    expect(texts).toEqual([expect.stringMatching(/Easy 000001\s+· symmetric/)]);
    expect(texts[0]).not.toContain("JavaScript");
  });
});

test("with a base URL a printed puzzle carries its code, prebuilt or not, under the site's title", async ({ page }) => {
  const settings = `title = '${AWKWARD_TITLE}'\nbase_url = "https://example.org/s/"`;
  const folder = buildSite({ args: ["--catalog", "1", "--numbers", "1"], files: { "sudoku-press.toml": settings } });
  for (const address of ["index.html", "puzzles/hard/000001.html", "generator.html#hard-999999-asym"]) {
    const game = await openGame(page, `${pathToFileURL(folder)}/${address}`);
    await pressPrint(page, "Print puzzle");
    const file = await printed(page);
    expect(expectPages(file, "A4", alone(game))[0].text).toContain(AWKWARD_TITLE);
    expect(scanCodes(file)).toEqual([`https://example.org/s/generator.html#${game.id}`]);
  }
});

test("a fallback says so on screen and on paper, and `qr_codes = false` leaves its code off", async ({ page }) => {
  const settings = `levels = ["expert"]\nbase_url = "https://example.org/"\n[worksheets]\nqr_codes = false`;
  const args = ["--catalog", "1", "--numbers", "1", "--attempt-limit", "1"];
  const root = pathToFileURL(buildSite({ args, files: { "sudoku-press.toml": settings } }));
  for (const address of ["index.html", "puzzles/expert/000001.html"]) {
    await page.goto(`${root}/${address}`);
    await expect(page.locator(".game[data-game] .game-rating")).toContainText("not the Expert puzzle that was asked for");
    expect(readPdf(await printed(page))[0].text).toContain("asked for");
    await pressPrint(page, "Print puzzle");
    const file = await printed(page);
    expect(readPdf(file)[0].text).toContain("not the level asked for: rated");
    expect(scanCodes(file)).toEqual([]);
  }
});

test("the code of a puzzle without a number opens that puzzle", async ({ page, site }) => {
  const { puzzle } = puzzleNamed("medium-000321");
  const files = { "content/puzzles/club.txt": puzzle };
  const folder = buildSite({ args: ["--catalog", "1", "--numbers", "1", "--base-url", site.hosted], files });
  await page.goto(`${pathToFileURL(folder)}/collections/club/1.html`);
  const [address] = scanCodes(await printed(page));
  await page.goto(address);
  await expect.poll(() => page.evaluate(() => globalThis.sudokuPress.game?.current()?.givens)).toBe(puzzle);
});
