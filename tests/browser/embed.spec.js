// The game in a frame, on a page of a second origin.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { host } from "./support/host.js";
import { puzzleNamed } from "./support/programs.js";
import { buildSite, scratchFolder } from "./support/sites.js";

let club;
let folder;
test.beforeAll(async () => (club = await host({ "/": (folder = scratchFolder()) })));
test.afterAll(() => club.close());

/**
 * Opens a club's long page, with a box to type in above the frame. Browsers differ on whether a frame from another site may
 * store anything. So a test that needs storage asks for `sameSite`, where only the port differs, and one that needs none for a sandbox.
 */
async function openClub(page, frame, { sameSite = false } = {}) {
  writeFileSync(path.join(folder, "index.html"), `<!doctype html><title>Club</title><input autofocus><br>${frame}<div style="height:3000px"></div>`);
  await page.goto(sameSite ? club.origin : club.origin.replace("127.0.0.1", "localhost"));
  const inside = await (await page.locator("iframe").elementHandle()).contentFrame();
  await inside.locator(".game[data-game], [data-notice]").first().waitFor();
  return inside;
}

const frameOf = (address, more = "width=400 height=620") => `<iframe title=Sudoku src="${address}" style="border:0" ${more}></iframe>`;
const sizeOf = (frame) => frame.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
const shown = (frame) => frame.locator(".game[data-game]").getAttribute("data-game");

test("the help's snippet shows today's puzzle, and leaves the keys and the scroll to the page", async ({ page, site }) => {
  await page.clock.setFixedTime("2027-01-01T12:00");
  await page.goto(`${site.hosted}help/embedding.html`);
  const snippet = await page.locator("pre").textContent();
  const frame = await openClub(page, snippet);
  expect(await shown(frame)).toBe("easy-520819");

  await expect(page.locator("input")).toBeFocused();
  await page.keyboard.type("h5 n");
  await expect(page.locator("input")).toHaveValue("h5 n");
  const game = new Game(frame, puzzleNamed("easy-520819"));
  expect(await game.digits()).toBe(game.puzzle);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await game.cell(game.empty[0]).click();
  await page.keyboard.press(String(game.answer(game.empty[0])));
  await expect(game.figure("score")).not.toHaveText("0");
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(frame.locator('script[src*="/install."]')).toHaveCount(0);

  const [opened] = await Promise.all([page.context().waitForEvent("page"), frame.getByRole("link", { name: "Open Sudoku" }).click()]);
  await expect(opened).toHaveURL(`${site.hosted}daily.html#2027-01-01-easy`);
});

test("with no base URL, the snippet has the address at which it is read, or says what to put there", async ({ page, browser, site }) => {
  for (const root of [site.hosted, site.disk]) {
    await page.goto(`${root}help/embedding.html`);
    await expect(page.locator("pre")).toContainText(`<iframe src="${root}embed.html#today"`);
    await expect(page.getByText("work only here")).toBeVisible({ visible: root === site.disk });
  }
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${site.hosted}help/embedding.html`);
  await expect(plain.locator("pre")).toContainText('src="ADDRESS-OF-THIS-SITE/embed.html#today"');
  await expect(plain.locator("pre + noscript p")).toBeVisible();
  await plain.close();
});

test("the clock waits until the visitor turns to the frame", async ({ page, site }) => {
  await page.clock.install();
  const frame = await openClub(page, frameOf(`${site.hosted}embed.html#hard-004217`));
  const game = new Game(frame, puzzleNamed("hard-004217"));
  await page.clock.runFor(3000);
  await frame.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(3000);
  await expect(game.figure("time")).toHaveText("0:00");
  await game.cell(game.empty[0]).click();
  await page.clock.runFor(3000);
  await expect(game.figure("time")).not.toHaveText("0:00");
});

test("it fits frames of any shape, in every kind", async ({ page, site }) => {
  for (const [name, width, height] of [["hard-004217", 320, 520], ["killer-easy-000001", 320, 520], ["4x4-easy-000001", 400, 620], ["killer-easy-000001", 700, 400], ["jigsaw-easy-000001", 1000, 640]]) {
    const frame = await openClub(page, frameOf(`${site.hosted}embed.html#${name}`, `width=${width} height=${height}`));
    expect(await shown(frame)).toBe(name);
    await expect.poll(() => sizeOf(frame), name).toEqual([width, height]);
  }
});

test("with storage, a level keeps its game until New Game", async ({ page, site }) => {
  const open = () => openClub(page, frameOf(`${site.hosted}embed.html#6x6-easy`), { sameSite: true });
  const first = await shown(await open());
  expect(first).toMatch(/^6x6-easy-\d{6}$/);
  const frame = await open();
  expect(await shown(frame)).toBe(first);
  await expect(frame.locator("[data-notice]")).toHaveCount(0);
  await frame.getByRole("button", { name: "New Game" }).click();
  await expect(frame.locator(".game")).not.toHaveAttribute("data-game", first);
});

test("without storage, a level says so, and New Game still has its way back", async ({ page, site }) => {
  const frame = await openClub(page, frameOf(`${site.hosted}embed.html#6x6-easy`, "width=400 height=620 sandbox=allow-scripts"));
  const game = new Game(frame, puzzleNamed(await shown(frame)));
  await expect(game.notice("storage_blocked")).toContainText("Games are not saved here.");
  await game.cell(game.empty[0]).press(String(game.answer(game.empty[0])));
  const board = await game.digits();
  await game.button("New Game").click();
  await expect(game.root).not.toHaveAttribute("data-game", game.id);
  await game.button("Go back").click();
  await expect.poll(() => game.digits()).toBe(board);
});

test.describe(() => {
  test.use({ timezoneId: "UTC", locale: "en-GB" });

  test("a daily game outlasts midnight and a reload, and each day leads to the other", async ({ page, site }) => {
    const open = () => openClub(page, frameOf(`${site.hosted}embed.html#today`), { sameSite: true });
    await page.clock.setFixedTime("2026-12-31T23:59:59Z");
    let frame = await open();
    const game = new Game(frame, puzzleNamed("easy-520818"));
    await game.cell(game.empty[0]).press(String(game.answer(game.empty[0])));
    const board = await game.digits();
    await page.clock.setFixedTime("2027-01-01T00:00:00Z");
    await expect(game.button("Today’s puzzle")).toBeVisible();

    frame = await open();
    expect(await shown(frame)).toBe(game.id);
    await frame.getByRole("button", { name: "Today’s puzzle" }).click();
    await expect.poll(() => shown(frame)).toBe("easy-520819");
    frame = await open();
    expect(await shown(frame)).toBe("easy-520819");
    await frame.getByRole("button", { name: "Back to 31 Dec" }).click();
    await expect.poll(() => new Game(frame, game).digits()).toBe(board);
  });
});

test("the frame's link opens the frame's puzzle, and its result can be copied with no leave from the page", async ({ page, site }) => {
  const frame = await openClub(page, frameOf(`${site.hosted}embed.html#4x4-beginner`));
  const game = new Game(frame, puzzleNamed(await shown(frame)));
  const link = `${site.hosted}generator.html#${game.id}`;
  await expect(frame.getByRole("link", { name: "Open Sudoku" })).toHaveJSProperty("href", link);
  for (const cell of game.empty) await game.cell(cell).press(String(game.answer(cell)));
  await game.button("Share").press("Enter");
  await frame.getByRole("button", { name: "Copy result" }).press("Enter");
  await expect(frame.getByText("Your result is copied.")).toBeVisible();
  await page.locator("input").press("ControlOrMeta+v");
  expect(await page.locator("input").inputValue()).toContain(`Try it: ${link}`);
});

test("a wrong address says so", async ({ page, site }) => {
  const lost = await openClub(page, frameOf(`${site.hosted}embed.html#impossible`));
  await expect(lost.locator('[data-notice="unknown_puzzle"]')).toContainText("impossible");
});

test("a collection's puzzle plays to the end in a frame that is denied storage", async ({ page }) => {
  const puzzle = puzzleNamed("beginner-000002");
  const files = { "sudoku-press.toml": 'levels = ["easy"]', "content/puzzles/Été club.txt": `${puzzleNamed("easy-000001").puzzle}\n${puzzle.puzzle}\n` };
  const server = await host({ "/": buildSite({ args: ["--catalog", "1", "--numbers", "1"], files }) });
  const frame = await openClub(page, frameOf(`${server.origin}/embed.html#collections/été-club/2`, "width=320 height=520 sandbox=allow-scripts"));
  const game = new Game(frame, puzzle);
  await expect(frame.locator(".game-title")).toHaveText("Été club, no. 2");
  await expect(frame.locator(".embed-site")).toHaveJSProperty("href", encodeURI(`${server.origin}/collections/été-club/2.html`));
  await expect(game.notice("storage_blocked")).toContainText("Games are not saved here.");
  for (const cell of game.empty) await game.cell(cell).press(String(game.answer(cell)));
  await expect(game.root).toHaveAttribute("data-state", "finished");
  await expect(game.notice("storage_blocked")).toHaveCount(0);
  await expect.poll(() => sizeOf(frame), "with the result").toEqual([320, 520]);
  await server.close();
});
