// Finds the programs that the tests and benchmarks drive.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));

/** The first of `names` on PATH, or undefined. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(path.delimiter), "/usr/games", "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** The `sudoku-press` binary of a Cargo profile, which must have been built, or the one that `SUDOKU_PRESS` names. */
export function binary(profile = "debug") {
  const target = path.resolve(PROJECT, process.env.CARGO_TARGET_DIR ?? "target");
  return process.env.SUDOKU_PRESS ?? path.join(target, profile, "sudoku-press");
}

/** Runs `sudoku-press` and returns its standard output. Throws if it fails. */
export function press(args, options = {}) {
  return execFileSync(binary(), args, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28, ...options });
}

/** What `generate --format json` says of a name such as `hard-004217-asym` or `killer-hard-000017`. */
export function puzzleNamed(name) {
  const [, kind = "classic", level, number, asymmetric, word] = /^(?:(\w+)-)?([a-z]+)-(\d+)(-asym)?(?:@(\w+))?$/.exec(name);
  const symmetry = asymmetric ? ["--asymmetric"] : [];
  const edition = word ? ["--edition", word] : [];
  return JSON.parse(press(["generate", "--kind", kind, "--level", level, "--numbers", number, "--format", "json", ...symmetry, ...edition]));
}

/** Launch options for the system's Chromium, kept off the network. Its headless shell has no window to set up for each test. */
export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  };
}
