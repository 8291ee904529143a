// Compiles one cargo feature of the runtime crate into a small wasm module.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUNDLE_SOURCES, WORKSPACE, fingerprint, hashOf } from "./sources.js";

const TARGET = join(WORKSPACE, "target");
const OUT = join(TARGET, "web");
/** What the modules are made from: all that the bundle is, but for its scripts. */
const INPUTS = fingerprint(BUNDLE_SOURCES.filter((path) => path !== "runtime/web"));

/**
 * The modules that search are made fast, and the one that loads with the page as small as can be. The rest are small.
 * @type {Record<string, "fast" | "smallest" | undefined>}
 */
const AIMS = { book: "fast", maker: "fast", tutor: "fast", wide: "fast", game: "smallest" };

/** @type {Map<string, ReturnType<typeof compile>>} */
const modules = new Map();

/**
 * The paths of a module's glue, its types and its code, deflated and then in base64.
 * @param {string} name
 */
export function compiled(name) {
  const paths = modules.get(name) ?? compile(name);
  modules.set(name, paths);
  return paths;
}

export const compilerVersion = () => execFileSync("rustc", ["--version"], { encoding: "utf8" });

/** @param {string} name */
async function compile(name) {
  const paths = { glue: join(OUT, `${name}.js`), packed: join(OUT, `${name}.txt`), types: join(OUT, `${name}.d.ts`) };
  mkdirSync(OUT, { recursive: true });
  await unlessDone(`${name}.sources`, INPUTS + compilerVersion(), async () => {
    const raw = cargo(name);
    execFileSync("sudoku-press-bindgen", [raw, OUT, name]);
    const bound = `target/web/${name}_bg.wasm`;
    const pack = ["runtime/scripts/pack.js", bound, paths.packed, AIMS[name] ?? "small"];
    const packedFrom = hashOf([bound, pack[0], "runtime/package-lock.json"], pack[3]);
    await unlessDone(`${name}.code`, packedFrom, () => promisify(execFile)(process.execPath, pack, { cwd: WORKSPACE }));
  });
  return paths;
}

/**
 * Does a step's work, unless it was last done on the same input.
 * @type {(step: string, input: string, work: () => Promise<unknown>) => Promise<void>}
 */
async function unlessDone(step, input, work) {
  const stamp = join(OUT, step);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === input) return;
  await work();
  writeFileSync(stamp, input);
}

/** @param {string} name The cargo feature. */
function cargo(name) {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  const commit = execFileSync("rustc", ["-vV"], { encoding: "utf8" }).match(/commit-hash: (\w+)/)?.[1];
  const downloaded = existsSync(registries) ? readdirSync(registries) : [];
  // No path of this machine may reach the output, or two machines would build different bytes.
  const rustflags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${WORKSPACE}=`,
    `--remap-path-prefix=${join(sysroot, "lib/rustlib/src/rust")}=/rustc/${commit}`,
    ...downloaded.map((registry) => `--remap-path-prefix=${join(registries, registry)}=`),
  ];
  const speed = ["--config", "profile.wasm.package.sudoku-press-generator.opt-level=3"];
  const command = [
    ...["rustc", "--quiet", "--package=sudoku-press-runtime", "--lib", "--crate-type=cdylib"],
    ...["--target=wasm32-unknown-unknown", "--profile=wasm", "--target-dir", TARGET],
    ...["--no-default-features", "--features", name],
    // Function names are how the panics are found. The optimiser drops them afterwards.
    ...["--config", 'profile.wasm.strip="debuginfo"'],
    ...(AIMS[name] === "fast" ? speed : []),
  ];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustflags.join("\x1f") };
  execFileSync("cargo", command, { cwd: WORKSPACE, env, stdio: "inherit" });
  return join(TARGET, "wasm32-unknown-unknown/wasm/sudoku_press_runtime.wasm");
}
