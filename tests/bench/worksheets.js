// A book of 1,000 puzzles as a PDF, beside the making of its puzzles and Solo's printing; then the maker.

import { chromium } from "@playwright/test";
import { statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions, findProgram } from "../browser/support/programs.js";
import { measure, percentile, PRESS, SCRATCH, table } from "./support/measure.js";

const COUNT = 1000;
const BOOK = path.join(SCRATCH, "book.pdf");

const medianMilliseconds = (program, args, runs = 7) =>
  (percentile(Array.from({ length: runs }, () => measure(program, args).wall), 0.5) * 1000).toFixed(0);

function book(level) {
  const which = ["--jobs", "1", "--level", level, "--numbers", `1-${COUNT}`];
  const pdf = (...flags) => [
    medianMilliseconds(PRESS, ["worksheet", ...which, "--per-page", "6", "--answers", "--out", BOOK, ...flags]),
    (statSync(BOOK).size / 1000).toFixed(0),
  ];
  return [level, medianMilliseconds(PRESS, ["generate", ...which]), ...pdf(), ...pdf("--base-url", "https://example.org/sudoku/")];
}

console.log(`A book of ${COUNT} puzzles, six a page, with keys. One thread, median of 7 runs.\n`);
table(
  ["Level", "`generate`, ms", "PDF, ms", "PDF, kB", "With QR codes, ms", "With QR codes, kB"],
  ["easy", "medium", "hard", "expert"].map(book),
);

const solo = ["--generate", `${COUNT}`, "--print", "2x3", "--with-solutions", "3x3db"];
console.log(`Solo's easiest level as PostScript, with keys: ${medianMilliseconds(findProgram("sgt-solo"), solo, 3)} ms.\n`);

/** From opening the maker's address until Print can be pressed, and the longest that the page was busy. */
async function maker(browser, site, level, count) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    globalThis.longestTask = 0;
    const note = ({ duration }) => (globalThis.longestTask = Math.max(globalThis.longestTask, duration));
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
  });
  await page.goto(`${pathToFileURL(site)}/worksheets/maker.html#levels=${level}&count=${count}&answers=yes`);
  await page.locator(".maker[data-state=ready]").waitFor({ timeout: 120_000 });
  const ready = await page.evaluate(() => performance.now());
  await page.waitForTimeout(500);
  const longest = await page.evaluate(() => globalThis.longestTask);
  await page.close();
  return [`${count} ${level}`, ready.toFixed(0), longest ? longest.toFixed(0) : "under 50"];
}

const site = path.join(SCRATCH, "site");
measure(PRESS, ["build", "--out", site, "--catalog", "1", "--numbers", "1"], { cwd: SCRATCH });
const browser = await chromium.launch(chromiumOptions());
const rows = [];
for (const [level, count] of [["easy", 30], ["easy", COUNT], ["expert", COUNT]]) {
  rows.push(await maker(browser, site, level, count));
}
await browser.close();
console.log("The maker in Chromium, four a page, with keys.\n");
table(["Puzzles", "Ready to print, ms", "Longest task, ms"], rows);
