// The wasm generator is held to the digests that pin the native one.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import { PROJECT } from "./support/programs.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function fnv1a(text) {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return [...Buffer.from(text)].reduce(step, 0xcbf29ce484222325n).toString(16).padStart(16, "0");
}

/** As the digests have it: the rules follow the givens only if they have a layout. */
const lineOf = ({ givens, rules }) => (rules?.includes(":") ? `${givens} ${rules}` : givens);

for (const [edition, file, numbers] of [
  ["the common edition", "frozen-digests.txt", [...range(1, 100), ...range(999_975, 999_999)]],
  ["another edition", "frozen-edition-digests.txt", [...range(1, 20), 999_999]],
]) {
  test(`the puzzles of ${edition} are frozen in the browser too`, async ({ page, site }) => {
    test.slow();
    const lines = readFileSync(path.join(PROJECT, "generator/tests/engine", file), "utf8").trim().split("\n");
    expect(lines).toHaveLength(50);

    await openGame(page, `${site.disk}generator.html`);
    for (const [series, digest] of lines.map((line) => line.split(" "))) {
      const names = numbers.map((number) => series.replace(/(-asym)?(@\w+)?$/, `-${number}$&`));
      const made = await page.evaluate((names) => Promise.all(names.map(globalThis.sudokuPress.maker.startMaker().make)), names);
      expect(fnv1a(made.map(lineOf).join("")), series).toBe(digest);
    }
  });
}
