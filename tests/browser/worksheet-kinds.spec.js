// Choosing a kind and its levels in the worksheet maker, and the links that lead there.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/sites.js";

const EIGHT = ["Beginner", "Easy", "Mild", "Medium", "Hard", "Expert", "Master", "Extreme"];

const offered = (page, group) => page.getByRole("group", { name: group }).locator("label:visible");
const firstSheet = (page, label) => expect(page.locator("[data-state=ready] .sheet").first()).toHaveAttribute("aria-label", label);
const smallSite = (files) => pathToFileURL(buildSite({ args: ["--catalog", "1", "--numbers", "1"], files }));

test("the form follows the kind, and the address holds it", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/maker.html#levels=hard,master&count=1&symmetric=no`);
  await expect(offered(page, "Levels")).toHaveText(EIGHT);

  await page.getByRole("radio", { name: "Killer" }).check();
  await expect(offered(page, "Levels")).toHaveText(["Easy", "Medium", "Hard"]);
  await expect(page.getByLabel("Symmetric givens")).toBeHidden();
  await firstSheet(page, "Killer Hard 000001");
  await expect(page).toHaveURL(/#kind=killer&levels=hard&/);
  await page.reload();
  await firstSheet(page, "Killer Hard 000001");

  await page.getByRole("radio", { name: "4×4" }).check();
  await firstSheet(page, "4×4 Easy 000001");
  await page.getByRole("radio", { name: "Classic" }).check();
  await firstSheet(page, "Easy 000001");
  await expect(page).toHaveURL(/#levels=easy&first=1&count=1&pupils=1&per-page=4&answers=no&symmetric=yes&name-and-date=yes&qr=yes&title=$/);
});

test("a landing page's link to the maker keeps the level that was chosen there", async ({ page, site }) => {
  await page.goto(`${site.disk}play/killer.html`);
  await expect(page.locator(".game")).toHaveAttribute("data-game", /^killer-easy-/);
  await page.getByRole("button", { name: "Hard", exact: true }).click();
  await page.getByRole("link", { name: "Make a worksheet" }).click();
  await firstSheet(page, /^Killer Hard \d{6} to Killer Hard \d{6}$/);
});

test("an address that names no kind or level gives Easy classic puzzles, whatever came before", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/maker.html#levels=beginner&count=1&kind=6x6`);
  await firstSheet(page, "6×6 Beginner 000001");
  await page.goto(`${site.disk}worksheets/maker.html#first=101&count=1&symmetric=no`);
  await firstSheet(page, "Easy 000101");
  await expect(page.locator(".sheet")).toContainText("asymmetric");
});

test("a 16×16 takes a page, in numbers or in letters", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/maker.html#kind=16x16&levels=easy&first=1&count=2`);
  await firstSheet(page, "16×16 Easy 000001");
  await expect(page.locator(".sheet").first()).toContainText("each number from 1 to 16");
  await page.getByLabel("Letters in place of digits").check();
  await expect(page.locator(".sheet").first()).toContainText("each letter from A to G");
  await expect(page.getByLabel("A word")).toBeHidden();
});

test("what a kind lacks is refused by name", async ({ page, site }) => {
  for (const [choices, reason] of [
    ["kind=killer&levels=easy,expert", "“levels=easy,expert”, which Killer does not have"],
    ["symmetric=no&kind=jigsaw", "“symmetric=no”, which Jigsaw does not have"],
    ["levels=master&kind=sandwich", "“kind=sandwich”, which is not one of the choices"],
  ]) {
    await page.goto(`${site.disk}worksheets/maker.html#${choices}`);
    await expect(page.getByRole("status")).toContainText(reason);
    await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  }
  await page.getByLabel("Puzzles of each level").fill("1");
  await firstSheet(page, "Master 000001");
});

test("the overview leads to the maker at every kind and level", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/index.html`);
  const links = await page.getByRole("link", { name: /: make / }).evaluateAll((all) => all.map((link) => [link.ariaLabel, link.href]));
  expect(links).toHaveLength(42);
  for (const [name, address] of links.filter(([name]) => /^Easy:|Classic/.test(name))) {
    const [, level, kind] = /(\w+): make (\S+)/.exec(name);
    const series = kind === "Classic" ? level : `${kind} ${level}`;
    await page.goto(address);
    await firstSheet(page, new RegExp(/16|Samurai/.test(kind) ? `^${series} \\d{6}$` : `^${series} \\d{6} to ${series} \\d{6}$`));
  }
});

test("the overview leads to large print and to pictures, a page each", async ({ page, site }) => {
  for (const [link, box, label] of [["Mild, Large print", "Large print", /^Mild \d{6}$/], ["Easy, Pictures", "Pictures, with tiles", /^4×4 Easy \d{6}$/]]) {
    await page.goto(`${site.disk}worksheets/index.html`);
    await page.getByRole("link", { name: link }).click();
    await firstSheet(page, label);
    await expect(page.getByLabel(box)).toBeChecked();
    await expect(page.getByRole("status")).toHaveText("4 puzzles · 4 pages");
  }
});

test("the maker says when a page holds fewer than were asked for", async ({ page, site }) => {
  await page.goto(`${site.disk}worksheets/maker.html#count=6&per-page=6&large-print=yes`);
  await expect(page.getByRole("status")).toHaveText("6 puzzles · 2 pages · Fewer to a page, so that the cells are large enough");
  await page.getByLabel("Large print").uncheck();
  await expect(page.getByRole("status")).toHaveText("6 puzzles · 1 page");
});

test("the maker and the overview offer only what the site offers", async ({ page }) => {
  const root = smallSite({ "sudoku-press.toml": `kinds = ["6x6", "killer"]\nlevels = ["beginner", "medium", "hard"]` });
  await page.goto(`${root}/worksheets/index.html`);
  await expect(page.getByRole("link", { name: /: make / })).toHaveText(["Beginner", "Medium", "Medium", "Hard"]);
  await page.goto(`${root}/worksheets/maker.html#count=1`);
  await expect(offered(page, "Kind")).toHaveText(["6×6", "Killer"]);
  await expect(offered(page, "Levels")).toHaveText(["Beginner", "Medium"]);
  await firstSheet(page, "6×6 Beginner 000001");
  await page.goto(`${root}/worksheets/maker.html#kind=jigsaw`);
  await expect(page.getByRole("status")).toContainText("“kind=jigsaw”");
});

test("a site that lists its levels and no kinds has no choice of kind", async ({ page }) => {
  await page.goto(`${smallSite({ "sudoku-press.toml": `levels = ["medium", "hard"]` })}/worksheets/maker.html#count=1`);
  await firstSheet(page, "Medium 000001");
  await expect(page.getByRole("group", { name: "Kind" })).toBeHidden();
  await expect(offered(page, "Levels")).toHaveText(["Medium", "Hard"]);
});

test("an owner's template with no field for the kind still makes classic sheets", async ({ page, site }) => {
  await page.route("**/maker.html", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/<fieldset[^>]*maker-kinds.*?<\/fieldset>/s, "") });
  });
  await page.goto(`${site.hosted}worksheets/maker.html#levels=hard&count=1`);
  await expect(page.locator("[name=kind]")).toHaveCount(0);
  await firstSheet(page, "Hard 000001");
});
