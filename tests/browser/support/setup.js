// Builds, once, the small site that most tests share.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSite } from "./sites.js";

export default function setup() {
  const scratch = mkdtempSync(path.join(tmpdir(), "sudoku-press-"));
  process.env.SUDOKU_TEST_SCRATCH = scratch;
  process.env.SUDOKU_TEST_SITE = buildSite({ args: ["--catalog", "10", "--numbers", "1-12"] });
  return () => rmSync(scratch, { recursive: true, force: true });
}
