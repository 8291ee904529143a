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

const frozen = readFileSync(path.join(PROJECT, "generator/tests/engine/frozen-digests.txt"), "utf8");

/** As the digests have it: the rules follow the givens only if they have a layout. */
const lineOf = ({ givens, rules }) => (rules?.includes(":") ? `${givens} ${rules}` : givens);

test("the puzzles behind the numbers are frozen in the browser too", async ({ page, site }) => {
  test.slow();
  const lines = frozen.trim().split("\n");
  expect(lines).toHaveLength(32);

  await openGame(page, `${site.disk}generator.html`);
  for (const [series, digest] of lines.map((line) => line.split(" "))) {
    const names = [...range(1, 100), ...range(999_975, 999_999)].map((number) => series.replace(/(-asym)?$/, `-${number}$&`));
    const made = await page.evaluate((names) => Promise.all(names.map(globalThis.sudokuPress.maker.startMaker().make)), names);
    expect(fnv1a(made.map(lineOf).join("")), series).toBe(digest);
  }
});
