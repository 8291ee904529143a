// Checkpoints, the last singles, long presses, tints and larger digits. Their rules are tested in runtime/tests/game.

import { expectNoViolation } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import { VARIANTS, cellsOf } from "./support/kinds.js";

test.use({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });

const switchOn = (game, name) => game.inSettings((dialog) => dialog.getByRole("checkbox", { name }).check());
const finisher = (game) => game.root.getByRole("button", { name: "Finish counts as a hint" });

test("a checkpoint outlasts a reload, and the way back to it can be undone", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}puzzles/hard/000001.html`);
  await expect(game.button("Back to checkpoint")).toBeHidden();
  await game.enter(game.empty[0]);
  await game.button("Fill notes").click();
  await game.button("Set checkpoint").click();
  await expect(game.button("Back to checkpoint")).toBeDisabled();
  const marked = (await game.snapshot()).cells;
  await game.solve(game.empty.slice(1, 4));
  const tried = (await game.snapshot()).cells;

  await game.reload();
  await game.button("Back to checkpoint").click();
  expect((await game.snapshot()).cells).toEqual(marked);
  await game.button("Undo").click();
  expect((await game.snapshot()).cells).toEqual(tried);
  await game.enter(0, "b");
  expect((await game.snapshot()).cells).toEqual(marked);
});

test("the last singles are offered near the end, move nothing, and count as help", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  const pad = await page.locator(".game-pad").boundingBox();
  await game.solve(game.empty.slice(15));
  await expect(finisher(game)).toBeHidden();
  await game.solve(game.empty.slice(6, 15));
  await expect(finisher(game)).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".game-pad").boundingBox()).toEqual(pad);
  await expectNoViolation(page, "the offer to finish");
  await finisher(game).click();
  expect(await game.digits()).toBe(game.solution);
  await expect(page.locator('[data-result="hints"]')).toHaveText("1");
  await expect(page.locator('[data-result="best"]')).toHaveText("–");
  await expect(page.locator(".game-result").getByRole("button", { name: "Share" })).toBeInViewport();
});

test("with mistakes kept secret, the offer to finish gives none away for nothing", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}generator.html#6x6-easy-000001`);
  const last = game.empty.at(-1);
  await game.solve(game.empty.slice(2, -1));
  await game.enter(last, (game.answer(last) % 6) + 1);
  await expect(finisher(game)).toBeHidden();
  await game.switchOff("Highlight mistakes");
  await finisher(game).click();
  await expect(game.notice("not_singles")).toBeVisible();
  await game.solve();
  await expect(page.locator('[data-result="hints"]')).toHaveText("1");
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true });

  test("a long press on the pad writes a note, and the next tap a digit", async ({ page, context, site }) => {
    const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
    const cell = game.cell(game.empty[0]);
    await cell.tap();
    const { x, y } = await game.key(5).boundingBox();
    const input = await context.newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 10, y: y + 10 }] });
    await expect(cell).toHaveAccessibleName(/empty, notes 5$/);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await game.key(6).hover();
    await page.mouse.down();
    await expect(cell).toHaveAccessibleName(/empty, notes 5 6$/);
    await page.mouse.up();
    await expect(cell).toHaveAccessibleName(/empty, notes 5 6$/);
    await game.key(game.answer(game.empty[0])).tap();
    await expect(game.figure("score")).toHaveText("5");
  });
});

test("tinted cages differ from their neighbours, and leave a classic board alone", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}generator.html#${VARIANTS.killer.name}`);
  const tints = () => game.cells.evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundImage));
  expect(new Set(await tints())).toEqual(new Set(["none"]));
  await switchOn(game, "Tint the cages");
  const shown = await tints();
  const cageAt = (cell) => game.cages.findIndex((cage) => cellsOf(cage).includes(cell));
  for (let cell = 0; cell < 81; cell++) {
    for (const other of [cell % 9 < 8 ? cell + 1 : 81, cell + 9].filter((other) => other < 81)) {
      expect(shown[cell] === shown[other], `${cell} and ${other}`).toBe(cageAt(cell) === cageAt(other));
    }
  }
  await page.goto(`${site.hosted}generator.html#easy-000001`);
  await expect(game.root).toHaveAttribute("data-game", "easy-000001");
  expect(new Set(await tints())).toEqual(new Set(["none"]));
});

test("larger digits are larger, notes too, and stay so", async ({ page, site }) => {
  const game = await openGame(page, `${site.hosted}puzzles/easy/000001.html`);
  await game.button("Fill notes").click();
  const sizes = () => page.evaluate(() => [".game td", ".note"].map((part) => parseFloat(getComputedStyle(document.querySelector(part)).fontSize)));
  const [digit, note] = await sizes();
  await switchOn(game, "Larger digits");
  await game.reload();
  const [largeDigit, largeNote] = await sizes();
  expect(largeDigit).toBeGreaterThan(digit * 1.3);
  expect(largeNote).toBeGreaterThan(note * 1.15);
});

test("the picker offers pictures with the small grids", async ({ page, site }) => {
  await openGame(page, `${site.hosted}index.html`);
  await page.locator("[data-picker]").click();
  const pictures = page.getByRole("checkbox", { name: "Play with pictures" });
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(pictures).toBeHidden();
  await page.locator('[data-pick-kind="4x4"]').click();
  await pictures.check();
  await page.locator('[data-track="4x4-easy"]').click();
  await expect(page.locator(".game td .pictogram").first()).toBeVisible();
});
