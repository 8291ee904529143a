// Variants in saves, exports and imports.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { openGame, plantSaves, savesIn } from "./support/game.js";
import { VARIANTS } from "./support/kinds.js";
import { exportText, importText, rewritten } from "./support/transfer.js";

test.use({ serviceWorkers: "block" });

const SAMPLE = readFileSync(new URL("fixtures/saves-version-2.json", import.meta.url), "utf8");
const { saves: SAMPLE_SAVES } = JSON.parse(SAMPLE);

test("saves of version 2 are imported on a classic page, read, and exported whole", async ({ page, site }) => {
  const classic = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  expect(await importText(classic, SAMPLE)).toBe("Imported. Games added: 6. Updated: 0. Already up to date: 0.");
  expect(JSON.parse(await exportText(classic))).toMatchObject({ version: 1, saves: rewritten(SAMPLE_SAVES) });

  for (const { name } of Object.values(VARIANTS)) {
    await page.goto("about:blank");
    const game = await openGame(page, `${site.disk}generator.html#${name}`);
    await expect(game.cell(game.empty[0])).toHaveText(String(game.answer(game.empty[0])));
    await expect(game.cell(game.empty.at(-1))).toHaveAccessibleName(/notes/);
  }
  await classic.button("Statistics").click();
  await expect(page.getByRole("row", { name: "4×4 Easy" }).getByRole("cell")).toHaveText(["1", "1:01", "1:01"]);
});

test("an import merges a variant with the game here, and changes nothing if the variants do not load", async ({ page, site }) => {
  const key = `game:${VARIANTS.killer.name}`;
  const behind = SAMPLE_SAVES[key].replace(/f$/, "");
  await plantSaves(page, site.hosted, { [key]: behind });
  const classic = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  await page.route("**/variants.*.js", (route) => route.abort());
  expect(await importText(classic, SAMPLE)).toContain("nothing was changed");
  expect((await savesIn(page))[key]).toBe(behind);

  await page.unroute("**/variants.*.js");
  expect(await importText(classic, SAMPLE)).toContain("added: 5. Updated: 1.");
  expect(await savesIn(page)).toMatchObject(rewritten(SAMPLE_SAVES));
  await classic.enter(classic.empty[0]);
  await expect(classic.figure("score")).not.toHaveText("0");
});

test("a saved variant wins over a page that now has a classic puzzle under its id", async ({ page, site }) => {
  await plantSaves(page, site.hosted, { "game:easy-000001": "2||61500,0,0,0;12.43..22..34.21 4x4;;e023n104" });
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  expect(await game.digits()).toBe("12343..22..34.21");
  await expect(game.cell(5)).toHaveAccessibleName("Row 2, column 2: empty, notes 4");
  expect(await page.evaluate(() => globalThis.sudokuPress.game.current().rules)).toBe("4x4");
});
