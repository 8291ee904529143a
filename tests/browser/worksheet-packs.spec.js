// The ready packs: printable pages that need no script, and their PDFs.

import AxeBuilder from "@axe-core/playwright";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { expectPages, pagesOf, PAPERS, pressPrint, printed, puzzles, scanCodes } from "./support/paper.js";
import { buildSite } from "./support/sites.js";

const LEVELS = ["easy", "medium", "hard", "expert"];

test.describe("with scripts off, in the dark theme", () => {
  test.use({ javaScriptEnabled: false, colorScheme: "dark" });

  for (const paper of Object.keys(PAPERS)) {
    test(`a pack's page and its PDF hold the same grids on ${paper}, with keys apart`, async ({ page, site }) => {
      const list = puzzles("expert", "1-10");
      for (const [name, layout] of [["expert", { perPage: 4 }], ["expert-answers", { keysPerPage: 6 }]]) {
        await page.goto(`${site.disk}worksheets/${name}.html`);
        expectPages(await printed(page, paper), paper, pagesOf(list, layout));
        expectPages(path.join(site.folder, `worksheets/${name}-${paper.toLowerCase()}.pdf`), paper, pagesOf(list, layout));
      }
    });
  }

  test("with a base URL, every puzzle of a pack carries its code", async ({ page }) => {
    const folder = buildSite({ args: ["--catalog", "3", "--numbers", "1", "--base-url", "https://example.org/s/"] });
    const addresses = puzzles("hard", "1-3").map(({ id }) => `https://example.org/s/generator.html#${id}`);
    await page.goto(String(pathToFileURL(path.join(folder, "worksheets/hard.html"))));
    expect(scanCodes(await printed(page))).toEqual(addresses);
    expect(scanCodes(path.join(folder, "worksheets/hard-letter.pdf"))).toEqual(addresses);
  });
});

test("the mixed pack rises in difficulty", ({ site }) => {
  const list = LEVELS.flatMap((level) => puzzles(level, "1-10"));
  expectPages(path.join(site.folder, "worksheets/mixed-a4.pdf"), "A4", pagesOf(list, { perPage: 4 }));
});

test("the overview previews each pack, and a pack leads to the maker with its puzzles", async ({ page, site }) => {
  await page.goto(`${site.hosted}worksheets/index.html`);
  await expect(page.getByRole("img", { name: /000001 to \w+ 000004/ })).toHaveCount(5);
  await page.getByRole("link", { name: "View: Puzzles, Medium Sudoku" }).click();
  await pressPrint(page, "Print");
  await page.getByRole("link", { name: "Change the layout" }).click();
  await expect(page.getByRole("img", { name: "Medium 000009 to Medium 000010", exact: true })).toBeAttached();
  await expect(page.getByLabel("Title")).toHaveValue("Medium Sudoku");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the worksheet pages in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    for (const name of ["index.html", "easy.html", "maker.html#pupils=2"]) {
      await page.goto(`${site.hosted}worksheets/${name}`);
      await expect(page.locator(".sheet").first()).toBeVisible();
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      expect((await new AxeBuilder({ page }).withTags(tags).analyze()).violations).toEqual([]);
    }
  });
}
