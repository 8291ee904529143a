// What a Killer has of its own: sums on the board, and help with the selected cage.

import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import { PHONE, VARIANTS, cellsOf } from "./support/kinds.js";

const open = (page, site) => openGame(page, `${site.hosted}generator.html#${VARIANTS.killer.name}`);

/** Every set of `count` different digits that makes `sum`, as solvers write them. */
function combinations(sum, count, from = 1) {
  if (count === 0) return sum === 0 ? [""] : [];
  const firsts = [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(from - 1);
  return firsts.flatMap((first) => combinations(sum - first, count - 1, first + 1).map((rest) => first + rest));
}

test("the selected cage shows what is left of its sum and the ways to make it, and a wrong sum is a conflict", async ({ page, site }) => {
  const game = await open(page, site);
  await game.switchOff("Highlight mistakes");
  const cage = game.cages.find(({ cells }) => cells.length === 3);
  const [one, two, three] = cellsOf(cage);
  const help = page.locator(".cage-help");

  await game.cell(one).click();
  await expect(help.locator("li")).toHaveText(combinations(cage.sum, 3).map((way) => new RegExp(`^${[...way].join("\\+?")}$`)));
  await expect(page.locator(".ruling .chosen")).toHaveText(String(cage.sum));

  await game.enter(one);
  const left = cage.sum - game.answer(one);
  const ways = combinations(left, 2).filter((way) => !way.includes(game.answer(one)));
  await expect(help.locator("li")).toHaveText(ways.map((way) => [...way].join("+")));
  const spoken = ways.map((way) => [...way].join("+")).join(", ");
  await expect(game.cell(one)).toHaveAccessibleDescription(`Sum ${cage.sum} ${left} left Combinations: ${spoken}.`);

  await game.enter(two);
  await game.enter(three, [1, 2, 3, 4].find((digit) => ![one, two, three].some((cell) => game.answer(cell) === digit)));
  await expect(game.root.locator("td.conflict")).toHaveCount(3);
  await expect(page.locator(".ruling .spoilt")).toHaveText(String(cage.sum));
  await expect(help).toContainText("cannot make its sum");

  await game.enter(three);
  await expect(game.root.locator("td.conflict, .spoilt")).toHaveCount(0);
  await expect(help).toHaveText(`Sum ${cage.sum} Complete`);
  await game.button("Pause").click();
  await expect(help).toBeHidden();
  await expect(page.locator(".ruling")).toBeHidden();
});

for (const screen of [PHONE, { width: 1366, height: 768 }]) {
  test(`at ${screen.width} px, no sum touches a note or a digit, and every cage's help fits its place`, async ({ page, site }) => {
    await page.setViewportSize(screen);
    const game = await open(page, site);
    const heads = game.cages.map((cage) => cellsOf(cage)[0]);
    await page.keyboard.press("n");
    for (const digit of [1, 2, 3]) await game.enter(heads[0], digit);
    await page.keyboard.press("n");
    await game.enter(heads.at(-1));

    const gaps = await game.root.evaluate((root, heads) => {
      const pen = document.createElement("canvas").getContext("2d");
      /** The top of the ink, which a line's box overshoots. */
      const inkTop = (text) => {
        const range = document.createRange();
        range.selectNode(text);
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(text.parentElement);
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText(text.data);
        return range.getBoundingClientRect().top + fontBoundingBoxAscent - actualBoundingBoxAscent;
      };
      return heads.flatMap((head, index) => {
        const sum = root.querySelectorAll(".ruling text")[index];
        const baseline = sum.getStartPositionOfChar(0).matrixTransform(sum.getScreenCTM()).y;
        return [...root.querySelectorAll("td")[head].childNodes].map((mark) => inkTop(mark.firstChild ?? mark) - baseline);
      });
    }, heads);
    expect(gaps).toHaveLength(4);
    expect(Math.min(...gaps)).toBeGreaterThan(0);

    await game.button("Undo").click();
    const place = await page.locator(".game-aid").boundingBox();
    for (const head of heads) {
      await game.cell(head).focus();
      const list = await page.locator(".cage-help ul").boundingBox();
      expect(list.y).toBeGreaterThanOrEqual(place.y);
      expect(list.y + list.height).toBeLessThanOrEqual(place.y + place.height + 0.5);
    }
  });
}
