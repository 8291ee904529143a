// The PDFs of `sudoku-press worksheet`, read back with poppler and zbar.

import { fileURLToPath } from "node:url";
import { expect, test } from "./support/fixtures.js";
import {
  AWKWARD_TITLE, boldDigits, easyThenMedium, expectLeftToRight, expectPages, pagesOf, PAPERS, poppler, puzzles, readPdf,
  scanCodes, worksheet,
} from "./support/paper.js";

const ONE = ["--level", "easy", "--numbers", "1"];
const font = (name) => ["--font", fileURLToPath(new URL(`fonts/${name}`, import.meta.url))];

/** The least side of a grid in millimetres, with a title, name lines and QR codes. */
const ROOMY = { 1: 175, 2: 98, 4: 82, 6: 63 };

for (const paper of Object.keys(PAPERS)) {
  for (const perPage of [1, 2, 4, 6]) {
    test(`${perPage} a page on ${paper}: whole grids, the right digits, keys and codes`, () => {
      const list = puzzles("hard", "4217-4223");
      const file = worksheet([
        ...["--level", "hard", "--numbers", "4217-4223", "--per-page", `${perPage}`, "--paper", paper, "--answers"],
        ...["--title", "Class 4B", "--name-and-date", "--base-url", "https://example.org/games/sudoku"],
      ]);
      const pages = expectPages(file, paper, pagesOf(list, { perPage, keysPerPage: 6 }));
      expect(pages[0].grids[0].side).toBeGreaterThan(ROOMY[perPage]);
      expect(pages[0].grids[0].digitHeight).toBeGreaterThan(ROOMY[perPage] / 15);
      expect(pages[0].text).toMatch(/Class 4B\s+Name\s+Date/);
      pages.forEach(({ text }, index) => expect(text).toContain(`Page ${index + 1} of ${pages.length}`));
      expect(scanCodes(file)).toEqual(list.map(({ id }) => `https://example.org/games/sudoku/generator.html#${id}`));
    });
  }
}

test("levels come in the order given, and asymmetric puzzles say so", () => {
  const file = worksheet(["--level", "expert,easy", "--numbers", "999998-999999", "--asymmetric"]);
  const list = ["expert", "easy"].flatMap((level) => puzzles(level, "999998-999999", "--asymmetric"));
  expectPages(file, "A4", pagesOf(list, { perPage: 4 }));
});

test("each pupil starts a new page, and the keys say whose they are", () => {
  const flags = ["--level", "easy,medium", "--numbers", "1-3", "--pupils", "3"];
  const list = easyThenMedium("1-3");
  const sheets = expectPages(worksheet(flags), "A4", pagesOf(list, { perPage: 2 }));
  sheets.forEach(({ text }, pupil) => expect(text).toContain(`Sheet ${pupil + 1}`));

  const [keys] = expectPages(worksheet([...flags, "--answers-only"]), "A4", pagesOf(list, { keysPerPage: 6 }));
  expect(keys.grids.map(({ caption }) => /Sheet (\d)/.exec(caption)[1]).join("")).toBe("112233");
});

for (const title of [AWKWARD_TITLE, "Zażółć gęślą jaźń, Việt İğ", "Σουντόκου για την Ε΄ τάξη", "Судоку №5 — їжак", "W".repeat(100)]) {
  test(`the title ${title.slice(0, 30)} prints as typed`, () => {
    const file = worksheet([...ONE, "--title", title, "--answers"]);
    const [sheet, keys] = readPdf(file);
    // A long one wraps.
    const joined = (text) => text.replace(/\s*\n\s*/g, "").replace(/· ?/, "· ");
    expect(joined(sheet.text)).toContain(title);
    expect(joined(keys.text)).toContain(`Answers · ${title}`);
    expect(String(poppler("pdfinfo", file))).toContain(title);
  });
}

test("--font covers other scripts, right to left too, with either kind of outline", () => {
  const title = ["--title", "数独 4B שלום"];
  expect(() => worksheet([...ONE, ...title, ...font("kanji.otf")])).toThrow(/U\+05DD.*--font/);
  const file = worksheet([...ONE, ...title, ...font("kanji.otf"), ...font("hebrew.ttf")]);
  // Poppler reads by position, so Hebrew that was set left to right would come back reversed.
  const [{ text }] = readPdf(file);
  for (const word of ["数独", "4B", "שלום"]) expect(text).toContain(word);
  expect(String(poppler("pdffonts", file))).toMatch(/CJK.* CID Type 0C .* yes +yes[^]*Hebrew.* CID TrueType .* yes +yes/);
});

test("a right-to-left title keeps its order beside the word Answers", () => {
  const file = worksheet([...ONE, "--title", "שלום 4B", "--answers", ...font("hebrew.ttf")]);
  expectLeftToRight(file, 1, ["4B", "שלום"]);
  expectLeftToRight(file, 2, ["Answers", "4B", "שלום"]);
});

test("a key has its givens in bold, and no other digit", () => {
  expect(boldDigits(worksheet([...ONE, "--answers"]), 2)).toBe(puzzles("easy", "1")[0].puzzle.replaceAll(".", ""));
});

test("it is all vectors, in embedded subset fonts", () => {
  const file = worksheet([...ONE, "--answers", "--base-url", "https://example.org/"]);
  const rows = (...command) => String(poppler(...command, file)).trim().split("\n").slice(2);
  expect(rows("pdffonts")).toHaveLength(2);
  for (const font of rows("pdffonts")) expect(font).toMatch(/^[A-Z]{6}\+Arimo.* yes +yes +yes/);
  expect(rows("pdfimages", "-list")).toEqual([]);
});

test("bookmarks lead to the puzzles and the keys", () => {
  const file = worksheet(["--level", "easy", "--numbers", "1-5", "--answers"]);
  const outline = String(poppler("pdftohtml", "-xml", "-stdout", "-i", file));
  expect([...outline.matchAll(/<item page="(\d+)">(.*?)</g)].map(([, page, title]) => `${title} ${page}`)).toEqual([
    ...["Puzzles 1", "Easy 000001 to Easy 000004 1", "Easy 000005 2"],
    ...["Answers 3", "Easy 000001 to Easy 000005 3"],
  ]);
});

test("codes need a base URL, can be switched off, and scan at the longest address", () => {
  expect(scanCodes(worksheet(ONE))).toEqual([]);
  expect(scanCodes(worksheet([...ONE, "--base-url", "https://example.org/", "--no-qr"]))).toEqual([]);
  const longest = `${"https://example.org/".padEnd(149, "sudoku-")}/`;
  const file = worksheet(["--level", "easy", "--numbers", "1-6", "--per-page", "6", "--base-url", longest]);
  expect(scanCodes(file)).toEqual(puzzles("easy", "1-6").map(({ id }) => `${longest}generator.html#${id}`));
});

test("codes scan beside the heavy lines of large print, and above pictures", () => {
  for (const [kind, perPage, ...aids] of [["killer", 1, "--large-print", "--rules"], ["jigsaw", 4, "--large-print"], ["4x4", 2, "--large-print", "--pictures"]]) {
    const file = worksheet(["--kind", kind, "--level", "easy", "--numbers", "1", "--per-page", `${perPage}`, "--name-and-date", "--base-url", "https://example.org/", ...aids]);
    const query = aids.includes("--pictures") ? "?pictures" : "";
    expect(scanCodes(file)).toEqual([`https://example.org/generator.html${query}#${kind}-easy-000001`]);
  }
});

test("a code opens its puzzle, prebuilt or not", async ({ page, site }) => {
  for (const number of ["3", "654321"]) {
    const [address] = scanCodes(worksheet(["--level", "medium", "--numbers", number, "--base-url", site.hosted]));
    await page.goto(address);
    const shown = () => page.evaluate(() => globalThis.sudokuPress.game.current()?.givens);
    await expect.poll(shown).toBe(puzzles("medium", number)[0].puzzle);
  }
});
