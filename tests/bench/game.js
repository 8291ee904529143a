// The weight of the home page, and the time from a key press to a move drawn and saved.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "../browser/support/host.js";
import { chromiumOptions } from "../browser/support/programs.js";
import { PRESS, SCRATCH, measure, percentile, table } from "./support/measure.js";

const SAMPLE = 200;

const folder = path.join(SCRATCH, "dist");
measure(PRESS, ["build", "--numbers", "1-1"], { cwd: SCRATCH });
const server = await host({ "/": folder });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ serviceWorkers: "block" });

const loaded = new Set();
page.on("request", (request) => request.url().startsWith("http") && loaded.add(new URL(request.url()).pathname));
await page.goto(`${server.origin}/index.html`);
await page.locator("[data-game]").waitFor();
const sizes = [...loaded].map((file) => [file.replace(/^.*\/|\.[0-9a-f]{8,}/g, ""), gzipSync(readFileSync(folder + file)).length]);
table(["Before the first move", "Bytes gzipped"], [...sizes, ["All", sizes.reduce((sum, [, size]) => sum + size, 0)]]);

/** Milliseconds for each of `count` entries: the rules, the save, the DOM, and style and layout. */
const timeMoves = (count) =>
  page.evaluate(async (moves) => {
    const cells = document.querySelectorAll('td[aria-readonly="false"]');
    const times = [];
    for (let move = 0; move < moves; move++) {
      const cell = cells[move % cells.length];
      cell.focus();
      const key = String((Number(cell.querySelector("i") ? 0 : cell.textContent) % 9) + 1);
      await new Promise((later) => setTimeout(later));
      const start = performance.now();
      cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      cell.getBoundingClientRect();
      times.push(performance.now() - start);
      if (cell.textContent !== key) throw new Error(`move ${move} was not made`);
    }
    return times;
  }, count);

/** The same for pressing `keys` in turn, each of which must change the board. */
const timeKeys = (keys) =>
  page.evaluate(
    async ([keys, moves]) => {
      const board = document.querySelector(".game .board");
      const times = [];
      for (let move = 0; move < moves; move++) {
        const before = board.innerHTML;
        await new Promise((later) => setTimeout(later));
        const start = performance.now();
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: keys[move % keys.length], bubbles: true }));
        board.getBoundingClientRect();
        times.push(performance.now() - start);
        if (board.innerHTML === before) throw new Error(`move ${move} of ${keys} was not made`);
      }
      return times;
    },
    [keys, SAMPLE],
  );

const row = (name, sample) => [name, ...[0.5, 0.95, 1].map((share) => percentile(sample, share).toFixed(1))];
const times = await timeMoves(2000 + SAMPLE);
const rows = [0, 2000].map((first) => row(`${first + 1} to ${first + SAMPLE}`, times.slice(first, first + SAMPLE)));

const ROW = ["Home", ...Array(8).fill("Shift+ArrowRight")];
/** A row's name, the keys that set it up, and those that are timed. */
const TOOLS = [
  ["an entry, and the erase that gives notes back", ["x", "z"], ["1", "Backspace"]],
  ["picking out a digit", ["d"], [..."123456789"]],
  ["a note in a whole row", ["Escape", "c", ...ROW], [..."123"]],
  ["a box note in a whole row", ["x"], [..."123"]],
  ["a colour in a whole row", ["v"], [..."123456789"]],
  ["a note in every cell", ["c", "Control+a"], [..."123"]],
];
// On boards full of notes. A Killer also works out its cages at each move, and a Samurai has the most cells.
for (const [board, name] of [["Hard", "hard-000001"], ["Killer", "killer-hard-000001"], ["Samurai", "samurai-hard-000001"]]) {
  await page.goto(`${server.origin}/generator.html#${name}`);
  await page.locator(`[data-game="${name}"]`).waitFor();
  await page.getByRole("button", { name: "Fill notes" }).click();
  await page.locator('td[aria-readonly="false"]').first().focus();
  for (const [move, before, keys] of TOOLS) {
    for (const key of before) await page.keyboard.press(key);
    await page.locator(".more-tools").waitFor();
    rows.push(row(`${board}: ${move}`, await timeKeys(keys)));
  }
}
table(["Moves", "Median ms", "95th percentile ms", "Slowest ms"], rows);
console.log("One frame at 60 Hz is 16.7 ms. Painting is not included.");

await browser.close();
await server.close();
