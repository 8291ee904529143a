// What the page adds to the rules: input modes, highlights, sound, restart and New Game.

import { expect, test } from "./support/fixtures.js";
import { gameIn, openGame } from "./support/game.js";

let game;
test.beforeEach(async ({ page, site }) => {
  await page.addInitScript(() => {
    globalThis.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      globalThis.tones.push(this.frequency.value);
      start.call(this, when);
    };
  });
  game = await openGame(page, `${site.hosted}index.html`);
});

const wrongDigit = (cell) => (game.answer(cell) % 9) + 1;
const style = (locator, property) => locator.evaluate((element, name) => getComputedStyle(element)[name], property);

test("cell input takes a cell and then a digit, and leaves givens alone", async () => {
  const [cell] = game.empty;
  await game.cell(game.puzzle.search(/\d/)).click();
  await game.key(1).click();
  await expect(game.button("Undo")).toBeDisabled();
  await game.cell(cell).click();
  await game.key(wrongDigit(cell)).click();
  await game.key(game.answer(cell)).click();
  await expect(game.cell(cell)).toHaveText(String(game.answer(cell)));
  await expect(game.figure("mistakes")).toHaveText("1");
  await game.button("Erase").click();
  expect(await game.digits()).toBe(game.puzzle);
});

test("a digit with no cell, and fast input, each get a word of help until the next press", async () => {
  await game.key(1).click();
  await expect(game.notice("no_cell")).toBeVisible();
  await game.cell(40).click();
  await expect(game.notice("no_cell")).toHaveCount(0);
  await game.button("Fast input").click();
  await expect(game.notice("fast_input")).toBeVisible();
  await game.key(1).click();
  await expect(game.notice("fast_input")).toHaveCount(0);
});

test("fast input takes a digit and then its cells, and the pad shows it used up", async () => {
  const digit = game.answer(game.empty[0]);
  const cells = game.empty.filter((cell) => game.answer(cell) === digit);
  await game.button("Fast input").click();
  await game.key(digit).click();
  await expect(game.key(digit)).toHaveAccessibleName(`${digit}, ${cells.length} left`);
  for (const cell of [...cells, cells[0], game.puzzle.search(/\d/)]) await game.cell(cell).click();
  await expect(game.key(digit)).toHaveAccessibleName(`${digit}, all placed`);
  await expect(game.root.locator("td.same")).toHaveCount(9);

  await game.button("Erase").click();
  for (const cell of cells) await game.cell(cell).click();
  expect(await game.digits()).toBe(game.puzzle);
  await expect(game.figure("mistakes")).toHaveText("0");
});

test("each note has a fixed slot, and is picked out with its digit", async () => {
  const cell = game.cell(game.empty[0]);
  await cell.click();
  await game.button("Notes").click();
  await game.key(9).click();
  const alone = await cell.getByText("9").boundingBox();
  await game.key(1).click();
  expect(await cell.getByText("9").boundingBox()).toEqual(alone);
  await expect(cell).toHaveAccessibleName(/empty, notes 1 9$/);
  await game.cell(game.puzzle.search(/[19]/)).click();
  await expect(cell.locator(".same")).toHaveCount(1);
});

test("highlights rank as errors, the selected cell, the same digit, related cells", async () => {
  const cell = game.empty.find((empty) => game.clash(empty));
  await game.enter(cell);
  const colours = {};
  for (const kind of [".related:not(.same)", ".same:not(.related)", '[aria-selected="true"]']) {
    colours[kind] = await style(game.root.locator(`td${kind}`).first(), "backgroundColor");
  }
  await game.enter(cell, game.clash(cell));
  const rival = game.root.locator("td.conflict.same.related:not(.wrong)").first();
  colours.error = await style(game.cell(cell), "backgroundColor");
  expect(await style(rival, "backgroundColor")).toBe(colours.error);
  expect(new Set(Object.values(colours)).size).toBe(4);
  expect(await style(rival, "textDecorationLine")).toBe("underline");
  expect(await game.cell(cell).evaluate((wrong) => getComputedStyle(wrong, "::before").clipPath)).toContain("polygon");
});

test("with Highlight mistakes off, nothing tells a wrong entry from a right one until the end", async ({ page }) => {
  await game.switchOff("Highlight mistakes");
  await game.button("Fill notes").click();
  const legal = await game.cells.allTextContents();
  const cell = game.empty.find((empty) => legal[empty].length > 1);
  const signs = async (digit) => {
    await page.evaluate(() => (globalThis.tones = []));
    await game.enter(cell, digit);
    await page.waitForFunction(() => globalThis.tones.length > 0);
    const words = await page.locator(".announcer").textContent();
    const looks = await game.cell(cell).getAttribute("class");
    return [words.replace(/\d\.$/, ""), looks, await page.evaluate(() => globalThis.tones), (await game.snapshot()).figures];
  };
  const wrong = legal[cell].replace(game.answer(cell), "")[0];
  await page.waitForFunction(() => globalThis.tones.length > 0);
  expect(await signs(game.answer(cell))).toEqual(await signs(wrong));
  await expect(game.figure("score")).toHaveText("–");

  await game.solve(game.empty.filter((empty) => empty !== cell));
  await expect(game.notice("full_but_wrong")).toBeVisible();
  await expect(game.root.locator(".wrong")).toHaveCount(0);
  await expect(game.cell(cell)).toHaveClass(/conflict/);
  await game.enter(cell);
  await expect(game.notice("full_but_wrong")).toHaveCount(0);
  await expect(game.figure("mistakes")).toHaveText("1");
});

test("sound can be switched off", async ({ page }) => {
  await game.enter(game.empty[0]);
  await page.waitForFunction(() => globalThis.tones.length > 0);
  await game.switchOff("Sound");
  await game.reload();
  await game.solve(game.empty.slice(1, 6));
  await page.evaluate(() => new Promise((later) => setTimeout(later, 100)));
  expect(await page.evaluate(() => globalThis.tones)).toEqual([]);
});

test("reduced motion removes shake and stagger, and keeps the feedback", async ({ page }) => {
  const effects = () =>
    game.cell(0).evaluate((cell) =>
      ["shake", "glow"].map((effect) => {
        cell.dataset.effect = effect;
        cell.style.setProperty("--distance", "4");
        const { animationName, animationDelay } = getComputedStyle(cell);
        return `${animationName} ${animationDelay}`;
      }),
    );
  expect(await effects()).toEqual(["shake 0s", "glow 0.22s"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await effects()).toEqual(["land 0s", "glow 0s"]);
});

test("the chosen theme holds on every page", async ({ page, site }) => {
  expect(await style(game.root.locator(".board"), "backgroundColor")).toBe("rgb(255, 255, 255)");
  await game.inSettings((dialog) => dialog.getByRole("radio", { name: "Dark" }).check());
  const dark = await style(page.locator("body"), "backgroundColor");
  expect(dark).toBe("rgb(22, 25, 28)");
  await page.goto(`${site.hosted}help/index.html`);
  expect(await style(page.locator("body"), "backgroundColor")).toBe(dark);
});

test("Restart asks first, and then leaves only the givens", async ({ page }) => {
  const fresh = await game.snapshot();
  await game.enter(game.empty[0], wrongDigit(game.empty[0]));
  const played = await game.snapshot();
  await game.button("Restart").click();
  await page.getByRole("button", { name: "Keep playing" }).click();
  expect(await game.snapshot()).toEqual(played);
  await game.button("Restart").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await game.reload();
  expect(await game.snapshot()).toEqual(fresh);
});

test("New Game offers each puzzle once, through reloads and changes of level, and loses no game", async ({ page }) => {
  await game.enter(game.empty[0]);
  const played = await game.snapshot();
  const shown = () => game.root.getAttribute("data-game");
  const offered = [game.id];
  while (offered.length < 20) {
    await game.button("New Game").click();
    offered.push(await shown());
    if (offered.at(-1) === game.id) expect(await game.snapshot()).toEqual(played);
    if (offered.length !== 5) continue;
    await game.button("Hard").click();
    await expect(page.locator(".game-asks")).toContainText("pairs");
    const hard = await gameIn(page);
    await hard.reload();
    await game.button("Easy").click();
    expect([hard.id.slice(0, 4), await shown()]).toEqual(["hard", offered.at(-1)]);
  }
  expect([new Set(offered.slice(0, 10)).size, new Set(offered.slice(10)).size]).toEqual([10, 10]);
  expect(offered[10]).not.toBe(offered[9]);
});

for (const path of ["index.html", "generator.html#hard-000005"]) {
  test(`${path} offers the way back from a new puzzle to the game that was left`, async ({ page, site }) => {
    const left = await openGame(page, site.hosted + path);
    await left.enter(left.empty[0]);
    const played = await left.snapshot();
    await page.locator("[data-next]").click();
    await left.notice("left_game").getByRole("button", { name: "Go back" }).click();
    await expect(left.notice("left_game")).toHaveCount(0);
    await left.reload();
    expect(await left.snapshot()).toEqual(played);
  });
}

test("Go back is the next stop after New Game, and outlasts a walk over the board", async ({ page }) => {
  await game.enter(game.empty[0]);
  await game.button("New Game").press("Enter");
  await page.keyboard.press("Tab");
  await expect(game.button("Go back")).toBeFocused();
  await game.cell(0).focus();
  await game.button("Go back").press("Enter");
  await expect(game.root).toHaveAttribute("data-game", game.id);
  await expect(game.button("New Game")).toBeFocused();
});

test("a reload keeps the puzzle that its own tab showed", async ({ context, site }) => {
  for (const [path, press] of [["index.html", "New Game"], ["daily.html", "Hard"]]) {
    const [one, other] = [await openGame(game.page, site.hosted + path), await openGame(await context.newPage(), site.hosted + path)];
    await other.button(press).click();
    await expect(other.root).not.toHaveAttribute("data-game", one.id);
    await one.reload();
  }
});

test("New Game goes on to other numbers where the catalog has only one", async ({ page, site }) => {
  await openGame(page, `${site.disk}index.html`);
  await page.evaluate(() => (globalThis.sudokuPress.catalog.hard.length = 1));
  for (const [press, number] of [["Hard", 1], ["New Game", 2], ["New Game", 3]]) {
    await game.button(press).click();
    await expect(game.root).toHaveAttribute("data-game", `hard-00000${number}`);
  }
});

test("play() names the field that is wrong", async ({ page }) => {
  const reason = (puzzle) => page.evaluate((given) => globalThis.sudokuPress.game.play(given).catch((error) => error.message), puzzle);
  for (const puzzle of [undefined, { id: "x" }, { id: "x", givens: "12" }]) expect(await reason(puzzle)).toContain("givens");
  expect(await reason({ givens: game.puzzle })).toContain("`id`");
  expect(await reason({ id: "x", givens: game.puzzle, rules: 4 })).toContain("`rules`");
});

test("a new attempt closes the answer, and its card is the same after a reload", async ({ page, site }) => {
  game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  const answer = page.getByRole("table", { name: "The answer" });
  await page.getByText("Show the answer").click();
  await expect(game.button("Undo")).toBeEnabled();
  await game.button("Restart").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await expect(answer).toBeHidden();
  await game.solve();
  await expect(page.locator(".game-result")).toContainText("A new Best Time");

  for (const press of ["Restart", "Hint", "Undo"]) await game.button(press).click();
  await game.solve();
  await game.reload();
  await expect(page.locator(".game-result")).toContainText("A Best Time takes a game without a hint.");
});

test("the answer is hidden during a pause, and a look at it rules out a Best Time", async ({ page, site }) => {
  game = await openGame(page, `${site.disk}puzzles/easy/000001.html`);
  const answer = page.getByText("Show the answer");
  await game.button("Pause").click();
  await expect(answer).toBeHidden();
  await game.button("Resume").click();
  await answer.click();
  await expect(page.getByRole("table", { name: "The answer" })).toBeVisible();
  await game.solve();
  await expect(page.locator(".game-result")).toContainText("A Best Time takes a game without a hint.");
});

test("the home page deals its packed catalog as the command makes it", async ({ page, site }) => {
  let game = await openGame(page, `${site.hosted}index.html`);
  await game.button("Expert").click();
  for (let dealt = 0; dealt < 10; dealt++) {
    game = await gameIn(page);
    expect(await game.digits()).toBe(game.puzzle);
    await game.button("New Game").click();
    await expect(game.root).not.toHaveAttribute("data-game", game.id);
  }
});
