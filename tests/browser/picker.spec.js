// Choosing a kind and a level: the home page's picker, and the pages under play/.

import { pathToFileURL } from "node:url";
import { expectNoViolation } from "./support/axe.js";
import { SOLVED, expectGame, levelIn, openPicker, pick } from "./support/finding.js";
import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame, plantSaves, savesIn } from "./support/game.js";
import { buildSite } from "./support/sites.js";

const KINDS = {
  Classic: ["Beginner", "Easy", "Mild", "Medium", "Hard", "Expert", "Master", "Extreme"],
  "4×4": ["Beginner", "Easy", "Mild"],
  "6×6": ["Beginner", "Easy", "Mild", "Medium"],
  ...Object.fromEntries(["16×16", "Samurai", "Diagonal", "Jigsaw", "Windoku", "Killer", "Thermo", "Arrow", "Kropki"].map((kind) => [kind, ["Easy", "Medium", "Hard"]])),
};

test("the home page shows four levels, and loads nothing for the rest until it is asked", async ({ page, site }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await openGame(page, `${site.disk}index.html`);
  await expect(page.locator("[data-level]")).toHaveText(["Easy", "Medium", "Hard", "Expert"]);
  expect(asked.filter((url) => /picker|maker|variants|generator/.test(url))).toEqual([]);
});

test("every kind and level has a picture and a line, and each kind opens its own game", async ({ page, site }) => {
  await openGame(page, `${site.disk}index.html`);
  for (const [index, [kind, levels]] of Object.entries(KINDS).entries()) {
    const [picker, level] = [await openPicker(page), levels.at(index % levels.length - 1)];
    await expect(picker.locator("[data-pick-kind]").nth(index)).toHaveAccessibleName(kind);
    await picker.getByRole("button", { name: kind, exact: true }).click();
    await expect(picker.locator("[data-track] strong")).toHaveText(levels);
    await expect(picker.locator("[data-track] svg")).toHaveCount(levels.length);
    await expect(picker.locator("[data-track] small")).toHaveText(levels.map(() => /^[A-Z].+ .+\.$/));
    const line = await levelIn(picker, level).locator("small").textContent();
    await levelIn(picker, level).click();
    const label = kind === "Classic" ? level : `${kind} ${level}`;
    await expect(page.locator(".game-title")).toHaveText(new RegExp(`^${label} 0000\\d\\d$`));
    await expect(page.locator(".game-asks")).toHaveText(line);
    await expect(page.locator(".game-rating")).toContainText(`Rated ${level}.`);
  }
});

test("the choice and each track's game outlast a reload and a visit to another", async ({ page, site }) => {
  const easy = await openGame(page, `${site.hosted}index.html`);
  await pick(page, "6×6", "Mild");
  await expectGame(page, /^6x6-mild-/);
  const game = await gameIn(page);
  await game.enter(game.empty[0]);
  await game.reload();
  await expect(page.locator('[data-level][aria-pressed="true"]')).toHaveText(["Mild"]);
  await expect(page.locator(".game-asks")).toHaveText("Singles only, from few givens.");
  await expect(levelIn(await openPicker(page), "Mild")).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-picker]")).toBeFocused();

  await pick(page, "Classic", "Easy");
  await expectGame(page, easy.id);
  await pick(page, "6×6", "Mild");
  await expectGame(page, game.id);
  await expect(game.cell(game.empty[0])).toHaveText(String(game.answer(game.empty[0])));
  expect(Object.keys(await savesIn(page))).toEqual(expect.arrayContaining(["current:easy", "current:6x6-mild", "rotation:6x6-mild"]));
});

test("the level buttons are those of the kind on show, and say so", async ({ page, site }) => {
  const row = page.locator(".game-picker .segmented > *");
  for (const address of ["index.html", "generator.html#hard-000001", "daily.html"]) {
    const game = await openGame(page, site.hosted + address);
    await pick(page, "Killer", "Easy");
    await expect(row).toHaveText([/^Killer/, "Easy", "Medium", "Hard"]);
    await page.getByRole("group", { name: "Killer levels" }).getByRole("button", { name: "Hard" }).click();
    await expectGame(page, /^killer-hard-/);
    await pick(page, "Classic", "Hard");
    await expect(row).toHaveText(["Easy", "Medium", "Hard", "Expert", "More"]);
    await game.button("Medium").click();
    await expectGame(page, /^medium-/);
  }
  await openGame(page, `${site.hosted}play/4x4.html`);
  await expect(row).toHaveText([/^4×4/, "Beginner", "Easy", "Mild"]);
  await expect(page.getByRole("group", { name: "4×4 levels" })).toBeVisible();
});

test("New Game passes over solved puzzles while there are others, and begins with Notes off", async ({ page, site }) => {
  const solved = [1, 2, 3, 5, 6, 8, 9].map((number) => `easy-00000${number}`);
  await plantSaves(page, site.hosted, Object.fromEntries([...solved, "hard-000004", "easy-000007-asym"].map((id) => [`game:${id}`, SOLVED])));
  const game = await openGame(page, `${site.hosted}index.html`);
  await game.button("Notes").click();
  const dealt = [game.id];
  while (dealt.length < 6) {
    await game.button("New Game").press("Enter");
    await expect(game.root).not.toHaveAttribute("data-game", dealt.at(-1));
    dealt.push(await game.root.getAttribute("data-game"));
  }
  expect(dealt.sort()).toEqual(["easy-000004", "easy-000007", "easy-000010"].flatMap((id) => [id, id]));
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "false");
});

test("New Game deals each of a track's listed puzzles once, with a way back", async ({ page, site }) => {
  const first = await openGame(page, `${site.disk}play/master.html`);
  await first.enter(first.empty[0]);
  const dealt = [first.id];
  while (dealt.length < 10) {
    await first.button("New Game").click();
    await expect(first.root).not.toHaveAttribute("data-game", dealt.at(-1));
    if (dealt.length === 1) await expect(first.notice("left_game")).toContainText("Master 0000");
    dealt.push(await first.root.getAttribute("data-game"));
  }
  expect(dealt.sort()).toEqual(dealt.map((_, index) => `master-${String(index + 1).padStart(6, "0")}`));
});

test("a puzzle that is slow to come neither replaces a later choice nor takes its save", async ({ browser, site }) => {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  const easy = await openGame(page, `${site.hosted}index.html`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/maker.*.js", (route) => held.then(() => route.continue()));
  await pick(page, "Classic", "Extreme");
  await expect(easy.root).toHaveAttribute("data-state", "working");
  await easy.button("Hard").click();
  await expectGame(page, /^hard-/);
  await pick(page, "Classic", "Master");
  await easy.button("New Game").click();
  release();
  await expectGame(page, /^master-/);
  const current = Object.entries(await savesIn(page)).filter(([key]) => key.startsWith("current:"));
  expect(current.map(([key, saved]) => [key, /"id":"([a-z]+)/.exec(saved)[1]]).sort()).toEqual(
    ["easy", "hard", "master"].map((level) => [`current:${level}`, level]),
  );
  await page.context().close();
});

test("the picker counts what is solved", async ({ page, site }) => {
  await plantSaves(page, site.hosted, { "game:master-000001": SOLVED, "game:master-004217-asym": SOLVED, "game:killer-easy-000002": SOLVED });
  await openGame(page, `${site.hosted}index.html`);
  const picker = await openPicker(page);
  await expect(picker.locator("[data-track] em")).toHaveText(["", "", "", "", "", "", "2 solved", ""]);
  await picker.getByRole("button", { name: "Killer" }).click();
  await expect(picker.locator("[data-track] em")).toHaveText(["1 solved", "", ""]);
});

test("a remembered choice that the site does not offer gives way to its first level", async ({ page, site }) => {
  for (const level of ["sandwich-easy", "killer-extreme", "constructor", 7]) {
    await plantSaves(page, site.hosted, { home: `1|${JSON.stringify({ level })}` });
    expect((await openGame(page, `${site.hosted}index.html`)).id).toMatch(/^easy-/);
  }
});

for (const part of ["picker.*.js", "picker.*.css", "maker.*.js"]) {
  test(`if ${part} does not load, the game on show stays and the next try works`, async ({ browser, site }) => {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    const game = await openGame(page, `${site.hosted}index.html`);
    await page.route(`**/assets/${part}`, (route) => route.abort());
    await (part.startsWith("maker") ? pick(page, "Classic", "Master") : openPicker(page));
    await expect(game.notice("not_loaded")).toBeVisible();
    await expect(game.button("Easy")).toHaveAttribute("aria-pressed", "true");
    await expectGame(page, game.id);
    await page.unrouteAll();
    await pick(page, "Classic", "Master");
    await expectGame(page, /^master-/);
    await page.context().close();
  });
}

test("each page under play/ opens on a game of its level or kind", async ({ page, site }) => {
  const kinds = { classic: "easy", "4x4": "4x4-beginner", "6x6": "6x6-beginner", killer: "killer-easy", thermo: "thermo-easy", samurai: "samurai-easy" };
  const levels = KINDS.Classic.map((name) => [name.toLowerCase(), name.toLowerCase()]);
  await plantSaves(page, site.hosted, { home: '1|{"level":"expert"}' });
  for (const [name, track] of [...levels, ...Object.entries(kinds)]) {
    await page.goto(`${site.hosted}play/${name}.html`);
    await expectGame(page, new RegExp(`^${track}-\\d{6}$`));
  }
  expect((await savesIn(page)).home).toBe('1|{"level":"expert"}');
});

test("a page under play/ keeps to its own, and leads to another page for the rest", async ({ page, site }) => {
  await page.goto(`${site.disk}play/killer.html`);
  await expectGame(page, /^killer-easy-/);
  await expect(page.locator("[data-level]")).toHaveText(["Easy", "Medium", "Hard"]);
  await page.getByRole("button", { name: "Hard", exact: true }).click();
  await expectGame(page, /^killer-hard-/);
  await expect(page).toHaveURL(/play\/killer\.html#hard$/);
  const { id } = await gameIn(page);
  await page.goto(`${site.disk}play/killer.html`);
  await expectGame(page, id);
  await page.getByRole("link", { name: "Medium", exact: true }).click();
  await expectGame(page, /^killer-medium-/);

  await pick(page, "Jigsaw", "Medium");
  await expect(page).toHaveURL(/play\/jigsaw\.html#medium$/);
  await expectGame(page, /^jigsaw-medium-/);
  await pick(page, "Classic", "Mild");
  await expect(page).toHaveURL(/play\/mild\.html$/);
  await expectGame(page, /^mild-/);
});

test("a site without classic puzzles opens on its first kind, and its puzzles have pages", async ({ page }) => {
  const folder = buildSite({ args: ["--catalog", "2", "--numbers", "1"], files: { "sudoku-press.toml": 'kinds = ["jigsaw"]' } });
  const game = await openGame(page, `${pathToFileURL(folder)}/index.html`);
  expect([game.id, await game.digits()]).toEqual([expect.stringMatching(/^jigsaw-easy-/), game.puzzle]);
  await expect(page.locator("[data-picker]")).toHaveCount(0);
  const paged = await openGame(page, `${pathToFileURL(folder)}/puzzles/jigsaw/hard/000002.html`);
  await paged.solve();
  await paged.button("Play again").waitFor();
});

for (const [colorScheme, width] of [["light", 320], ["dark", 1280]]) {
  test(`the buttons and the picker fit and pass axe at ${width} px, ${colorScheme}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 640 });
    await openGame(page, `${site.hosted}play/extreme.html`);
    await expectNoViolation(page, "a level's page");
    const overflowing = (selector) => page.locator(selector).evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(await overflowing("html, .game-picker button")).toBe(0);
    const picker = await openPicker(page);
    for (const kind of Object.keys(KINDS)) {
      await picker.getByRole("button", { name: kind, exact: true }).click();
      expect(await overflowing("dialog, dialog button")).toBe(0);
    }
    await expectNoViolation(page, "the picker");
  });
}
