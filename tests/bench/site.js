// The build: the default site, 10,000 puzzle pages beside Hugo's 10,000 bare ones, and 100,000 for memory.
// SUDOKU_BENCH_PAGES sets the 10,000, for a quick trial.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PRESS, SCRATCH, measure, percentile, table } from "./support/measure.js";

const PAGES = Number(process.env.SUDOKU_BENCH_PAGES ?? 10_000);
const LEVELS = 4;
const OUT = path.join(SCRATCH, "out");
const HUGO_SITE = path.join(SCRATCH, "hugo");

/** A row with the median of `runs`, each into an empty folder unless `again`. */
function row(name, program, args, { runs = 3, again = false } = {}) {
  const results = Array.from({ length: runs }, () => {
    if (!again) rmSync(OUT, { recursive: true, force: true });
    return measure(program, args, { cwd: SCRATCH });
  });
  const median = (field) => percentile(results.map((result) => result[field]), 0.5);
  return [name, `${median("wall").toFixed(2)} s`, `${median("cpu").toFixed(2)} s`, `${median("megabytes").toFixed(0)} MB`];
}

/** Pages that hold nothing but two 81-cell tables, whose digits Hugo is given ready-made. */
function writeHugoSite() {
  const grid = (field) =>
    `<table>{{ range .Params.${field} }}<tr>{{ range split . "" }}<td>{{ . }}</td>{{ end }}</tr>{{ end }}</table>`;
  const write = (name, text) => {
    mkdirSync(path.dirname(path.join(HUGO_SITE, name)), { recursive: true });
    writeFileSync(path.join(HUGO_SITE, name), text);
  };
  write("hugo.toml", 'uglyURLs = true\ndisableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]\n');
  write("layouts/_default/single.html", `<!doctype html><title>{{ .Title }}</title>${grid("givens")}${grid("solution")}`);
  for (let page = 1; page <= PAGES; page++) {
    const rows = JSON.stringify(String(page).repeat(81).slice(0, 81).match(/.{9}/g));
    write(`content/puzzles/${page}.md`, `+++\ntitle = "${page}"\ngivens = ${rows}\nsolution = ${rows}\n+++\n`);
  }
}

const build = (pages) => ["build", "--out", OUT, "--numbers", `1-${Math.ceil(pages / LEVELS)}`];
const count = (pages) => pages.toLocaleString("en");

writeHugoSite();
table(
  ["Build", "Time", "CPU", "Peak memory"],
  [
    row("The default site", PRESS, ["build", "--out", OUT]),
    row("The same again, with nothing changed", PRESS, ["build", "--out", OUT], { again: true }),
    row(`${count(PAGES)} puzzle pages, puzzles included`, PRESS, build(PAGES)),
    row(`\`hugo --minify\`, ${count(PAGES)} bare pages`, "hugo", ["--minify", "--quiet", "--source", HUGO_SITE, "--destination", OUT]),
    row(`${count(PAGES * 10)} puzzle pages (one run)`, PRESS, build(PAGES * 10), { runs: 1 }),
  ],
);
