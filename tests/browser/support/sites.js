// Builds sites with the real binary, in a folder that goes when the run ends.

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { press } from "./programs.js";

/** A new, empty folder. */
export function scratchFolder() {
  return mkdtempSync(path.join(process.env.SUDOKU_TEST_SCRATCH, "case-"));
}

/**
 * Builds a site and returns its output folder.
 * `files` maps paths in the owner's folder, such as `sudoku-press.toml`, to their contents.
 */
export function buildSite({ args = [], files = {}, folder = scratchFolder() } = {}) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
  press(["build", ...args], { cwd: folder });
  return path.join(folder, "dist");
}
