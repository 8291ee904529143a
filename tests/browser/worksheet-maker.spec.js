// The worksheet maker, as a teacher uses it, down to the printed PDF.

import { expect, test } from "./support/fixtures.js";
import {
  AWKWARD_TITLE, easyThenMedium, expectPages, pagesOf, PAPERS, pressPrint, printed, puzzles, readPdf, scanCodes,
} from "./support/paper.js";

const ready = (page) => expect(page.getByRole("button", { name: "Print" })).toBeEnabled({ timeout: 100_000 });

async function open(page, root, choices = "") {
  await page.goto("about:blank");
  await page.goto(`${root}worksheets/maker.html#${choices}`);
}

for (const perPage of [1, 2, 4, 6]) {
  test(`${perPage} a page prints whole on A4 and Letter, with codes that lead to this host`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await open(page, site.hosted, `levels=hard&first=4217&count=7&per-page=${perPage}&title=Friday&answers=yes`);
    await ready(page);
    const list = puzzles("hard", "4217-4223");
    for (const paper of Object.keys(PAPERS)) {
      expectPages(await printed(page, paper), paper, pagesOf(list, { perPage, keysPerPage: 6 }));
    }
    expect(scanCodes(await printed(page))).toEqual(list.map(({ id }) => `${site.hosted}generator.html#${id}`));
  });
}

test("from a folder: a sheet for each pupil, then the keys again from a bookmark", async ({ page, site }) => {
  await open(page, site.disk);
  await page.getByLabel("Medium").check();
  await page.getByLabel("A different sheet for each pupil").check();
  await page.getByLabel("Pupils", { exact: true }).fill("3");
  await page.getByLabel("Puzzles of each level").fill("1");
  await page.getByLabel("First number").fill(" 4,217 ");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByLabel("Title").fill(AWKWARD_TITLE);
  await page.getByLabel("Symmetric givens").uncheck();
  await expect(page.getByRole("status")).toHaveText("6 puzzles · 3 pages");
  await expect(page.getByLabel("QR codes")).toBeHidden();

  const list = easyThenMedium("4217-4219", "--asymmetric");
  const sheets = expectPages(await printed(page), "A4", pagesOf(list, { perPage: 2 }));
  for (const words of [AWKWARD_TITLE, "Sheet 3", "Name", "Date"]) expect(sheets[2].text).toContain(words);
  await expect(page.locator(".leaves b")).toHaveCount(0);

  const bookmark = new URL(page.url()).hash.slice(1);
  expect(new URLSearchParams(bookmark).get("title")).toBe(AWKWARD_TITLE);
  await open(page, site.hosted, bookmark);
  await expect(page.getByLabel("Title")).toHaveValue(AWKWARD_TITLE);
  await page.getByLabel("Keys only").check();
  await expect(page.getByRole("status")).toHaveText("6 puzzles · 1 page of keys");
  expectPages(await printed(page), "A4", pagesOf(list, { keysPerPage: 6 }));
});

test("30 sheets from a random number, then their keys from nothing but the paper", async ({ page, site }) => {
  await open(page, site.disk, "levels=easy,medium&count=1&pupils=30&per-page=2");
  await page.getByRole("button", { name: "Random" }).click();
  await expect(page.getByLabel("First number")).not.toHaveValue("1");
  await pressPrint(page, "Print");
  const sheets = readPdf(await printed(page));
  expect(new Set(sheets.map(({ grids }) => grids[0].digits)).size).toBe(30);

  const [first] = /\d{6}/.exec(sheets[0].grids[0].caption);
  await open(page, site.disk, `levels=easy,medium&count=1&pupils=30&first=${first}&answers=only`);
  await ready(page);
  const keys = readPdf(await printed(page)).flatMap(({ grids }) => grids);
  expect(keys).toHaveLength(60);
  keys.forEach(({ digits, caption }, index) => {
    const pupil = Math.floor(index / 2);
    // The dots of the empty cells match any digit.
    expect(digits).toMatch(new RegExp(sheets[pupil].grids[index % 2].digits));
    expect(caption).toContain(`Sheet ${pupil + 1} `);
  });
});

test("a title that the site filled in follows the choices, and the teacher's own does not", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/index.html`);
  await page.getByRole("link", { name: "Easy, Large print" }).click();
  const title = page.getByLabel("Title");
  await expect(title).toHaveValue("Easy Sudoku");
  await page.getByRole("checkbox", { name: "Hard" }).check();
  await expect(title).toHaveValue("Mixed Sudoku");
  await page.getByRole("checkbox", { name: "Easy" }).uncheck();
  await ready(page);
  await expect(page.locator(".sheet").first()).toContainText("Hard Sudoku");

  await page.reload();
  await page.getByLabel("Killer").check();
  await page.getByRole("checkbox", { name: "Hard" }).uncheck();
  await page.getByRole("checkbox", { name: "Medium" }).check();
  await expect(title).toHaveValue("Medium Killer Sudoku");
  await title.fill("Friday");
  await page.getByRole("checkbox", { name: "Easy" }).check();
  await expect(title).toHaveValue("Friday");
});

test("what a mailing or a social site adds to a link is passed over", async ({ page, site }) => {
  for (const added of ["&utm_source=x&utm_medium=email", "?utm_source=x&fbclid=1", "&mc_cid=2"]) {
    await open(page, site.disk, `levels=hard&count=2${added}`);
    await expect(page.getByRole("status")).toHaveText("2 puzzles · 1 page");
  }
});

test("a switch outlasts a kind that lacks it, and the preview says why it is in digits", async ({ page, site }) => {
  await open(page, site.disk, "kind=4x4&count=1&pictures=yes");
  await page.getByLabel("Classic").check();
  await expect(page.getByRole("status")).toContainText("only the small grids have pictures");
  await page.getByLabel("Killer").check();
  await page.getByLabel("6×6").check();
  await expect(page.getByLabel("Pictures, with tiles")).toBeChecked();
  await expect(page).toHaveURL(/kind=6x6.*pictures=yes/);

  await open(page, site.disk, "count=1&symmetric=no");
  for (const kind of ["Killer", "Classic"]) await page.getByLabel(kind).check();
  await expect(page.getByLabel("Symmetric givens")).not.toBeChecked();
});

test("the skip link leaves the choices and the address as they were", async ({ page, site }) => {
  await open(page, site.disk, "levels=hard&first=77");
  await ready(page);
  await page.locator(".skip-link").press("Enter");
  await expect(page).toHaveURL(/#levels=hard&first=77$/);
  await expect(page.getByLabel("First number")).toHaveValue("77");
});

test("a right-to-left title reads from the right, on the keys too", async ({ page, site }) => {
  await open(page, site.disk, "answers=yes&title=שלום 4B");
  const titles = page.locator(".sheet text", { hasText: "4B" });
  await expect(titles).toHaveCount(2);
  const lefts = (title) => ["4", "B", "ש"].map((it) => title.getExtentOfChar(title.textContent.indexOf(it)).x);
  for (const title of await titles.all()) {
    await title.scrollIntoViewIfNeeded();
    const found = await title.evaluate(lefts);
    expect(found).toEqual(found.toSorted((a, b) => a - b));
  }
});

test("codes and name lines can be switched off", async ({ page, site }) => {
  await open(page, site.hosted);
  await page.getByLabel("QR codes").uncheck();
  await page.getByLabel("Name and date").uncheck();
  await ready(page);
  const file = await printed(page);
  expect(scanCodes(file)).toEqual([]);
  expect(readPdf(file)[0].text).not.toContain("Name");
});

test("a bad choice gets its reason, and the stale preview is not printed", async ({ page, site }) => {
  await open(page, site.disk);
  await ready(page);
  for (const [choices, reason] of [
    ["levels=", "at least one level"],
    ["levels=easy,tough", "levels=easy,tough"],
    ["per-page=5", "per-page=5"],
    ["answers=<b>", "answers=<b>"],
    ["level=hard", "level=hard"],
    ["qr=maybe", "qr=maybe"],
    ["first=0", "from 1 to 999999"],
    ["first=999998&count=3", "run past number 999999"],
    ["count=2.5", "count of puzzles is a whole number"],
    ["pupils=-1", "count of pupils is a whole number"],
    [`title=${"x".repeat(101)}`, "up to 100 characters"],
    ["levels=easy,hard&count=501", "That is 1,002 puzzles, and the most at one time is 1,000"],
  ]) {
    await page.goto(`${site.disk}worksheets/maker.html#${choices}`);
    await expect(page.getByRole("status")).toContainText(reason);
    await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  }
  expect(readPdf(await printed(page))).toMatchObject([{ grids: [], text: expect.stringContaining("1,002 puzzles") }]);
  await expect(page.getByLabel("Puzzles of each level")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Puzzles of each level").fill("1");
  await ready(page);
});

test("at its limit it shows progress, and takes a change of mind while it works", async ({ page, site }) => {
  await open(page, site.hosted, "levels=expert&count=1000&per-page=1&answers=yes");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value), { intervals: [20] }).toBeGreaterThan(0);
  await page.getByLabel("Easy").check();
  await page.getByLabel("Expert").uncheck();
  await expect(page.getByRole("status")).toHaveText("1,000 puzzles · 1,000 pages · 167 pages of keys", { timeout: 100_000 });
  await expect(page.locator(".sheet").nth(999)).toHaveAttribute("aria-label", "Easy 001000");
});
