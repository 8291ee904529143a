// The daily puzzle, own puzzles and collections from disk, in Firefox and WebKitGTK.

import { pathToFileURL } from "node:url";
import { firefoxTab, webkitTab } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { ownPuzzle } from "./support/own.js";
import { buildSite } from "./support/sites.js";

for (const [name, openTab] of Object.entries({ Firefox: firefoxTab, WebKitGTK: webkitTab })) {
  test(`${name} shares saves between the pages of a downloaded site`, async () => {
    test.slow();
    const { puzzle, id } = ownPuzzle("easy-000321");
    const folder = buildSite({ args: ["--catalog", "1", "--numbers", "1"], files: { "content/puzzles/club.txt": puzzle } });
    const tab = await openTab();
    const textOf = (selector) => tab.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);
    const game = () => tab.evaluate(() => document.querySelector(".game").dataset.game);
    const open = (page) => tab.goto(`${pathToFileURL(folder)}/${page}`);
    try {
      await open("custom.html");
      await expect.poll(() => textOf(".editor-count")).toBe("0 givens");
      await tab.click(".editor td");
      await tab.type(puzzle);
      await tab.click(".editor-play");
      await expect.poll(game).toBe(id);
      await tab.type("h");
      await expect.poll(() => tab.evaluate(() => document.querySelectorAll(".game td.entry").length)).toBe(1);
      await open("collections/club/index.html");
      await expect.poll(() => textOf(".catalog-mark")).toBe("Started");

      await open("daily.html");
      await expect.poll(game).toMatch(/^easy-5/);
      await tab.type("h".repeat(45));
      await expect.poll(() => textOf(".game-result")).toContain("Streak: 1 day");
      await tab.reload();
      await expect.poll(() => textOf('[data-streak="current"]')).toBe("1");
    } finally {
      await tab.close();
    }
  });
}
