// Deploys today's build over a release's, under an installed app with a tab left open.
//
//   SUDOKU_PRESS=path/to/todays node tests/released/upgrade.js path/to/released

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium, expect as impatient } from "@playwright/test";
import { gameIn, openGame, savesIn } from "../browser/support/game.js";
import { host } from "../browser/support/host.js";
import { scanCodes } from "../browser/support/paper.js";
import { binary, chromiumOptions } from "../browser/support/programs.js";
import { install } from "../browser/support/visits.js";
import { PLACE, tour } from "./tour.js";

const expect = impatient.configure({ timeout: 60_000 });
const captured = (name) => JSON.parse(readFileSync(new URL(`0.1.0/saves/${name}`, import.meta.url)));
const scratch = (process.env.SUDOKU_TEST_SCRATCH = mkdtempSync(path.join(tmpdir(), "upgrade-")));
const site = path.join(scratch, "dist");
const server = await host({ "/games/sudoku/": site });
const root = `${server.origin}/games/sudoku/`;
const run = (program, ...args) => execFileSync(path.resolve(program), [...args, "--base-url", root], { cwd: scratch });
const addresses = () => readdirSync(site, { recursive: true }).filter((name) => !/^(assets|\.sudoku-press)/.test(name));
const browser = await chromium.launch(chromiumOptions());
const context = await browser.newContext(PLACE);
const SHARED = "puzzles/hard/000003.html";

/** The captured settings have fast input on. */
async function write(game, cell, digit = game.answer(cell)) {
  await game.key(digit).click();
  await game.cell(cell).click();
  await game.key(digit).click();
}

async function playInTheRelease() {
  const tab = await context.newPage();
  await install(tab, root);
  await tab.goto(`${root}help/index.html`);
  await tab.evaluate((storage) => Object.assign(localStorage, storage), captured("storage.json"));
  const game = await openGame(tab, root + SHARED);
  for (const cell of game.empty.slice(0, 3)) await write(game, cell);
  return game;
}

/** A visit brings the new service worker, which reloads the old tab. */
async function takeTheNewEdition(old) {
  const [board, visit] = [await old.digits(), await context.newPage()];
  await Promise.all([old.page.waitForEvent("load", { timeout: 60_000 }), visit.goto(`${root}help/index.html`)]);
  expect(await (await gameIn(old.page)).digits()).toBe(board);
  await visit.close();
}

/** The saves are now of a version that the release cannot read. */
async function playInBothTabs(old, tab) {
  const game = await openGame(tab, root + SHARED);
  expect(await game.digits()).toBe(await old.digits());
  await game.inSettings((dialog) => dialog.getByRole("checkbox", { name: "More tools" }).check());
  await game.button("Box notes").click();
  await write(game, game.empty[5]);
  await expect.poll(() => old.snapshot()).toEqual(await game.snapshot());
  const saves = await savesIn(tab);
  expect(saves[`game:${game.id}`]).toMatch(/^4\|/);
  expect(saves).not.toHaveProperty([`aside:1:game:${game.id}`]);
  await old.page.close();
}

async function scan(tab, codes) {
  expect(codes).toHaveLength(2);
  for (const [index, code] of codes.entries()) {
    await tab.goto("about:blank").then(() => tab.goto(code));
    expect((await gameIn(tab)).id).toBe(`expert-00${4217 + index}`);
  }
}

try {
  run(process.argv[2], "build");
  run(process.argv[2], "worksheet", "--level", "expert", "--numbers", "4217-4218", "--out", "sheet.pdf");
  const [bookmarks, old] = [addresses(), await playInTheRelease()];

  run(binary(), "build");
  expect(addresses()).toEqual(expect.arrayContaining(bookmarks));
  await takeTheNewEdition(old);
  const tab = await context.newPage();
  await playInBothTabs(old, tab);
  expect(await tour(tab, root)).toEqual(captured("seen.json"));
  await scan(tab, scanCodes(path.join(scratch, "sheet.pdf")));

  await server.close();
  await openGame(tab, `${root}generator.html#killer-hard-000017`);
  console.log(`The upgrade kept ${bookmarks.length} addresses, the printed codes and every save, and plays offline.`);
} finally {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
}
