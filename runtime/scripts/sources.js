// What the bundle is made from. tests/bundle.rs takes the same hash to find a stale bundle.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const RUNTIME = resolve(fileURLToPath(import.meta.url), "../..");
export const WORKSPACE = resolve(RUNTIME, "..");

export const BUNDLE_SOURCES = readFileSync(join(RUNTIME, "scripts/sources.txt"), "utf8")
  .split("\n")
  .filter(Boolean);

/**
 * The SHA-256 of the names and contents of these files and folders of the workspace.
 * @param {string[]} paths
 */
export function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(join(WORKSPACE, file)));
  }
  return hash.digest("hex");
}

/** @type {(path: string) => string[]} */
function filesIn(path) {
  if (!statSync(join(WORKSPACE, path)).isDirectory()) return [path];
  return readdirSync(join(WORKSPACE, path))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}
