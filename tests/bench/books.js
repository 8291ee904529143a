// A book of 1,000 puzzles with its cover, beside the making of its puzzles. It may cost 1.5 times that, plus 0.2 s.

import { statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inTurns, measure, PRESS, SCRATCH, table } from "./support/measure.js";

const NUMBERS = "1-1000";
const CODES = 'base_url = "https://example.org/sudoku/"';

const press = (...args) => () => measure(PRESS, ["--jobs", "1", ...args], { cwd: SCRATCH });
const milliseconds = (seconds) => `${(seconds * 1000).toFixed(0)} ms`;

function row([kind, level]) {
  const books = ["", CODES].map((setting, index) => {
    const section = `[[section]]\nkind = "${kind}"\nlevel = "${level}"\nnumbers = "${NUMBERS}"\n`;
    writeFileSync(path.join(SCRATCH, `${index}.toml`), `title = "Sudoku"\nper_page = 2\n${setting}\n${section}`);
    return press("book", `${index}.toml`, "--out", `${index}.pdf`, "--cover", `${index}-cover.pdf`);
  });
  const [making, ...runs] = inTurns(5, [press("generate", "--kind", kind, "--level", level, "--numbers", NUMBERS), ...books]);
  const kilobytes = (index) => (statSync(path.join(SCRATCH, `${index}.pdf`)).size / 1000).toFixed(0);
  const costs = runs.map(({ wall }, index) => `${milliseconds(wall)}, ${kilobytes(index)} kB`);
  return [`${kind} ${level}`, milliseconds(making.wall), milliseconds(1.5 * making.wall + 0.2), ...costs];
}

console.log("1,000 puzzles at 6×9 in, two a page, with answers and the cover. One thread, median of 5 runs.\n");
table(
  ["Puzzles", "`generate`", "Allowed", "The book", "With QR codes"],
  [["classic", "easy"], ["classic", "medium"], ["classic", "hard"], ["classic", "expert"], ["killer", "easy"]].map(row),
);
