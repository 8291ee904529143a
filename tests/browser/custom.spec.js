// A player's own puzzle: typed, pasted or from a file; checked, played, printed and shared.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expectNoViolation } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { plantSaves } from "./support/game.js";
import { gameOf, openEditor, ownPuzzle } from "./support/own.js";
import { expectPages, pagesOf, pressPrint, printed } from "./support/paper.js";
import { PROJECT, press } from "./support/programs.js";

const rowsOf = ({ puzzle }) => puzzle.match(/.{9}/g);

let hard, easy;
test.beforeAll(() => ([hard, easy] = ["hard-000321", "easy-000321"].map(ownPuzzle)));

test("a typed puzzle is rated, played, explained, printed and shared", async ({ page, context, site }) => {
  const editor = await openEditor(page, `${site.hosted}custom.html`);
  expect(await page.evaluate(() => globalThis.sudokuPress.checker)).toBeUndefined();
  await editor.type(hard.puzzle.replaceAll(".", " "));
  await expect(editor.verdict).toContainText("Exactly one solution. Rated Hard.");
  await page.keyboard.press("Enter");
  const game = await gameOf(page, hard);
  await expect(page).toHaveURL(`${site.hosted}custom.html${hard.hash}`);
  await game.solve(game.empty.slice(0, 3));
  await game.button("Explain").click();
  await expect(page.locator(".game-panel")).toContainText("Look at");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await pressPrint(page, "Print puzzle and answers");
  const [sheet] = expectPages(await printed(page), "A4", pagesOf([{ ...hard, id: undefined }], { perPage: 1, keysPerPage: 1 }));
  expect(sheet.text).toContain("rated Hard");
});

test("the editor's keys move, erase and undo, and a half-typed grid outlasts a reload and a link", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  await editor.type("12.04");
  for (const key of ["Backspace", "5", "ArrowDown", "6", "Control+Home", "Delete", "Control+End", "9"]) await page.keyboard.press(key);
  const typed = `${".2..5.........6".padEnd(80, ".")}9`;
  await editor.expectDigits(typed);
  await expect(editor.cells.nth(14)).toHaveAccessibleName("Row 2, column 6: 6");
  await editor.button("Clear").click();
  await editor.expectDigits("");
  await editor.button("Undo").click();

  await page.goto(`${site.disk}custom.html${easy.hash}`);
  await gameOf(page, easy);
  await (await openEditor(page, `${site.disk}custom.html`)).expectDigits(typed);
});

test("rows typed with Enter after each give their grid, and a cell too many is pointed out", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  const notice = (name) => page.locator(`[data-notice="${name}"]`);
  await editor.type("1234567891\n");
  await expect(notice("long_row")).toContainText("Row 1 has too many cells");
  await editor.button("Clear").click();

  // Some rows without their last blanks, some with bars between the boxes, and an empty line after each band.
  const lines = rowsOf(hard).map((row, index) => (index % 2 ? row.replace(/\.+$/, "") : row.match(/.../g).join("|")));
  await editor.type(lines.map((line, index) => (index === 3 || index === 6 ? `\n${line}` : line)).join("\n"));
  await page.keyboard.type(".5");
  await expect(notice("past_end")).toBeVisible();
  await page.keyboard.press("Backspace");
  await editor.expectDigits(hard.puzzle);
  await page.keyboard.press("Enter");
  await gameOf(page, hard);
  await expect(notice("past_end")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("on a phone, the grid, the pad and the button share one screen, and take taps", async ({ page, site }) => {
    const editor = await openEditor(page, `${site.hosted}custom.html`);
    for (const part of [editor.cells.first(), editor.button("Check and play")]) await expect(part).toBeInViewport({ ratio: 1 });
    await editor.cells.nth(2).tap();
    for (const key of ["7", "Blank", "3", "4", "Erase"]) await editor.button(key).tap();
    await editor.expectDigits("..7.3");
  });
});

test("no solution shows the clash", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  await editor.type("5......5");
  await expect(editor.verdict).toHaveText("No solution. The 5 is repeated in row 1.");
  expect(await editor.marked("conflict")).toEqual([0, 7]);
  await expectNoViolation(page, "a repeat");

  await editor.paste("12345678.........9".padEnd(81, "."));
  await expect(editor.verdict).toContainText("No digit fits row 1, column 9");
  expect(await editor.marked("named")).toEqual([8]);

  // The 1s of the top two rows and the three digits leave the top-right box no place for a 1.
  await editor.paste("1...........1...........234".padEnd(81, "."));
  await expect(editor.verdict).toContainText("Nothing is repeated, but a digit must be wrong");
  expect(await editor.marked("conflict")).toEqual([0, 12, 24, 25, 26]);
  await editor.button("Check and play").click();
  await expect(editor.cells.first()).toBeFocused();
});

test("several solutions show a cell that differs, and a link to such a grid opens it for mending", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const loose = [...hard.solution].map((digit) => (digit > 2 ? digit : ".")).join("");
  const editor = await openEditor(page, `${site.hosted}custom.html#${loose}`);
  const first = loose.indexOf(".");
  await expect(editor.verdict).toContainText(/More than one solution\. Row \d, column \d could be 1 or 2\./);
  const [named] = await editor.marked("named");
  await expect(editor.cells.nth(named)).toHaveText("12");
  expect((await editor.marked("differs")).map((cell) => loose[cell]).join("")).toMatch(/^\.{4,}$/);
  await expectNoViolation(page, "several solutions");

  await editor.paste(hard.solution);
  await expect(editor.verdict).toContainText("Already solved.");
  await editor.cells.nth(first).focus();
  await page.keyboard.press("Delete");
  await editor.button("Check and play").click();
  await expect(page.locator(".game-rating")).toContainText("Rated Beginner");
});

test("whichever given is left out, it is among the shaded cells", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  const cells = [...hard.puzzle.matchAll(/\d/g)].map(({ index }) => index);
  const grids = cells.map((cell) => [...hard.puzzle].with(cell, ".").join(""));
  const solved = press(["solve", "-"], { input: grids.join("\n") }).split("\n");
  const needed = [...cells.keys()].filter((at) => solved[at] === "multiple");
  expect(needed.length).toBeGreaterThan(10);
  for (const at of needed) {
    await editor.paste(grids[at]);
    await expect.poll(() => editor.marked("differs")).toContain(cells[at]);
    await expect(editor.verdict).toContainText("among the shaded cells");
  }
});

test("text and files are read in the forms that people have", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  const drawn = rowsOf(hard).map((row) => row.match(/.../g).join(" | ")).join("\r\n");
  const sheet = rowsOf(easy).map((row) => [...row].join("\t").replaceAll(".", "")).join("\n");
  for (const [text, { puzzle }] of [[drawn, hard], [sheet, easy], [`${site.hosted}custom.html${hard.hash}`, hard]]) {
    await editor.paste(text);
    await editor.expectDigits(puzzle);
  }
  await editor.choose(Buffer.from(`\ufeff${easy.puzzle}\r\n`, "utf16le"));
  await editor.expectDigits(easy.puzzle);

  await editor.cells.first().evaluate((cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, hard.puzzle);
  await editor.expectDigits(hard.puzzle);
  await expect(editor.faults).toHaveCount(0);
});

test("of several puzzles one is chosen, and what cannot be read is listed by line", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.hosted}custom.html`);
  await editor.paste(`${easy.puzzle}\n${easy.puzzle.slice(1)}\n\n<b>Friday</b>\n${rowsOf(hard).join("\n")}`);
  await editor.expectDigits(easy.puzzle);
  await expect(editor.faults).toHaveText([/^Line 2: A puzzle has 81 cells, and this has 80\./]);
  await editor.button("Next puzzle").click();
  await expect(editor.verdict).toContainText("Rated Hard");
  await expectNoViolation(page, "several puzzles");
  await editor.button("Check and play").click();
  await (await gameOf(page, hard)).reload();
  await expect(page.locator(".game-title")).toHaveText("<b>Friday</b>");
});

test("input with no puzzle gets a message, and leaves the grid alone", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.hosted}custom.html${hard.hash.slice(0, 60)}`);
  await expect(page.locator('[data-notice="bad_grid"]')).toContainText("cut short");
  await editor.type("123");
  for (const [contents, message] of [
    ["Dear Sir", /^No puzzle was found/],
    [readFileSync(path.join(PROJECT, "tests/browser/fonts/hebrew.ttf")), /^That is not text/],
    [Buffer.alloc(10_000_001, "1"), /more than 10 MB/],
  ]) {
    await editor.choose(contents);
    await expect(editor.faults).toHaveText([message]);
  }
  await editor.expectDigits("123");
});

test("a classic puzzle is called by its level", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  await editor.choose(press(["generate", "--level", "master", "--numbers", "1", "--format", "json"]));
  await expect(editor.verdict).toContainText("Rated Master.");
});

test("JSON is parsed, and a title in an older encoding gets a note", async ({ page, site }) => {
  const editor = await openEditor(page, `${site.disk}custom.html`);
  const sample = (name) => readFileSync(path.join(PROJECT, "generator/reader/tests/reader/files", name));
  await editor.choose(sample("one-line-arrays.json"));
  await expect(page.locator(".editor-batch-count")).toContainText("3");
  await expect(editor.verdict).toContainText("Rated Hard.");
  await editor.choose(sample("pencil-marks.txt"));
  await expect(editor.faults).toHaveText([/pencil marks/]);
  await editor.choose(sample("label-windows-1252.csv"));
  await expect(editor.faults).toHaveText([/Save the file as UTF-8/]);
  await expect(editor.verdict).toContainText("Rated Easy.");
});

test("the clock stops in the editor, which lists the puzzles opened before", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.disk}custom.html${easy.hash}`);
  const game = await gameOf(page, easy);
  await game.enter(game.empty[0]);
  await game.button("Edit").click();
  await page.clock.runFor(600_000);
  await expect(page.locator(".editor-verdict")).toContainText("Rated Easy");
  await page.locator(".shelf").getByRole("link", { name: /Easy.*Started/ }).click();
  await gameOf(page, easy);
  await expect(game.figure("time")).toHaveText(/^0:/);
  await game.solve();
  await game.button("Enter another puzzle").click();
  await expect(page.locator(".shelf a")).toContainText("Solved");
  await page.goBack();
  await expect(page.locator(".game-result")).toBeVisible();
});

test("the saved draft and list of version 1 are read, and a damaged entry is set aside", async ({ page, site }) => {
  await plantSaves(page, site.hosted, {
    custom: `1|{"draft":"${"12".padEnd(81, ".")}"}`,
    [`custom:${easy.puzzle}`]: '1|{"opened":1,"rating":"easy","title":"Older"}',
    [`custom:${hard.puzzle}`]: '1|{"opened":2,"rating":"hard","title":""}',
    [`custom:${hard.solution}`]: "1|{",
  });
  await (await openEditor(page, `${site.hosted}custom.html`)).expectDigits("12");
  await expect(page.locator(".shelf strong")).toHaveText(["Hard", "Older"]);
  await expect(page.locator('[data-notice="save_damaged"]')).toBeVisible();
});

test("every fault that the reader can name has a message", async ({ page, site }) => {
  const source = readFileSync(path.join(PROJECT, "generator/reader/src/fault.rs"), "utf8");
  const names = [...source.matchAll(/(?:=>|\{)\s+\("([a-z-]+)",/g)].map(([, name]) => name.replaceAll("-", "_"));
  await openEditor(page, `${site.disk}custom.html`);
  expect(await page.evaluate(() => Object.keys(globalThis.sudokuPress.strings.read_faults).sort())).toEqual([...new Set(names)].sort());
});

test("text in the box is read as it is pasted, or at the latest by Check and play", async ({ page, context, site }) => {
  const editor = await openEditor(page, `${site.hosted}custom.html`);
  await editor.button("Check and play").click();
  await expect(editor.verdict).toContainText("The grid is empty.");
  await expect(editor.cells).toHaveText(Array(81).fill(""));
  await expect(editor.cells.first()).toHaveAttribute("aria-selected", "true");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), hard.puzzle);
  const box = page.getByLabel("Puzzle as text");
  await box.press("Control+v");
  await editor.expectDigits(hard.puzzle);

  await box.fill(easy.puzzle.slice(1));
  await editor.button("Check and play").click();
  await expect(editor.faults).toContainText("80");
  await expect(page).toHaveURL(`${site.hosted}custom.html`);
  await box.fill(easy.puzzle);
  await editor.button("Check and play").click();
  await gameOf(page, easy);
});

test("a dropped file is read, also during a game, and one that is not text is refused once", async ({ page, site }) => {
  const drop = async (contents) => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const carried = new DataTransfer();
      carried.items.add(new File([contents], "dropped"));
      return carried;
    }, contents);
    await page.dispatchEvent("main", "drop", { dataTransfer });
  };
  const editor = await openEditor(page, `${site.disk}custom.html`);
  await drop("%PDF\n\0\n\0");
  await expect(editor.faults).toHaveText([/not text/]);
  await drop(hard.puzzle);
  await editor.expectDigits(hard.puzzle);
  await editor.button("Check and play").click();
  await gameOf(page, hard);
  await drop(easy.puzzle);
  await editor.expectDigits(easy.puzzle);
  await expect(editor.verdict).toBeVisible();
});

test("a half-typed grid outlasts New puzzle, Edit, a friend's faulty link, a paste and another tab", async ({ page, context, site }) => {
  const [address, friends] = [`${site.hosted}custom.html`, ownPuzzle("easy-000077")];
  const editor = await openEditor(page, address);
  await editor.type("123");
  const visit = async (button) => {
    await page.goto(address + friends.hash);
    await (await gameOf(page, friends)).button(button).click();
  };
  await visit("New puzzle");
  await editor.expectDigits("123");

  const halfTyped = (start) => page.locator(`.shelf a[href="#${start.padEnd(81, "0")}"]`);
  for (const replace of [() => visit("Edit"), () => page.goto(`${address}#${"99".padEnd(81, "0")}`), () => editor.paste(ownPuzzle("easy-000078").puzzle)]) {
    await replace();
    await expect(page.locator('[data-notice="draft_kept"]')).toBeVisible();
    await page.reload();
    await halfTyped("123").getByText("Half typed").click();
    await editor.expectDigits("123");
  }
  await editor.type("4");
  await expect(halfTyped("123")).toHaveCount(0);

  await (await openEditor(await context.newPage(), address)).type("5");
  await page.bringToFront();
  await editor.type("6");
  await expect(halfTyped("523")).toBeVisible();
});
