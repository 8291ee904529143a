// Bundles each file of web/entries into one classic script in dist.
// Module scripts would be neater, but browsers refuse them over file://.

import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BUNDLE_SOURCES, RUNTIME, fingerprint } from "./sources.js";
import { compiled, compilerVersion } from "./wasm.js";

/** @type {Map<string, string>} The text of each file of dist. */
const outputs = new Map();

/**
 * `#wasm/NAME` is the glue of a wasm module, and `#wasm-bytes/NAME` its code as text.
 * @type {import("esbuild").Plugin}
 */
const wasmModules = {
  name: "wasm modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm(-bytes)?\// }, async ({ path }) => {
      const module = await compiled(basename(path));
      // Committed, so that tsc can run without a wasm toolchain.
      outputs.set(`types/${basename(path)}.d.ts`, readFileSync(module.types, "utf8"));
      return { path: path.startsWith("#wasm/") ? module.glue : module.packed };
    });
  },
};

/**
 * `#worker/PATH` is the bundled text of web/PATH, since only a blob can be a worker over file://.
 * @type {import("esbuild").Plugin}
 */
const workerSources = {
  name: "worker sources",
  setup(bundler) {
    bundler.onResolve({ filter: /^#worker\// }, ({ path }) => ({
      path: path.replace("#worker", "web"),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};

/** The names that web/resident.js lists, by the file that each comes from. */
const RESIDENT = new Map(
  Array.from(readFileSync(join(RUNTIME, "web/resident.js"), "utf8").matchAll(/^export (\{[^}]*\}) from "(.*)";$/gm), ([, names, file]) => [
    join(RUNTIME, "web", file),
    names,
  ]),
);

/**
 * Takes the resident files from the game's script, in place of a copy of each.
 * @type {import("esbuild").Plugin}
 */
const linkToGame = {
  name: "link to the game",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      // An owner's layout may leave the game out of a page that lists puzzles.
      if (RESIDENT.has(path)) return { contents: `export const ${RESIDENT.get(path)} = sudokuPress.game?.resident ?? {};` };
      return undefined;
    });
    bundler.onResolve({ filter: /^#wasm\/game$/ }, () => ({ errors: [{ text: "only game.js starts this module: list the importing file in web/resident.js" }] }));
  },
};

/**
 * @param {string} entry
 * @param {string} [globalName] Where the script puts its exports.
 */
async function bundle(entry, globalName) {
  const { outputFiles } = await build({
    absWorkingDir: RUNTIME,
    entryPoints: [entry],
    globalName,
    bundle: true,
    minify: true,
    // Only the wasm glue logs, about ways of loading that these scripts never use.
    drop: ["console"],
    write: false,
    format: "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    plugins: [...(entry === "web/entries/game.js" ? [] : [linkToGame]), wasmModules, workerSources],
  });
  return outputFiles[0].text;
}

/** @param {string} name */
const inDist = (name) => join(RUNTIME, "dist", name);
/** @param {string} name */
const committed = (name) => existsSync(inDist(name)) && readFileSync(inDist(name), "utf8");

const entries = readdirSync(join(RUNTIME, "web/entries")).map((file) => basename(file, ".js"));
const checking = process.argv.includes("--check");
const chosen = process.argv.slice(2).filter((argument) => argument !== "--check");
const unknown = chosen.find((name) => !entries.includes(name));
if (unknown) {
  console.error(`there is no script "${unknown}"; the scripts are ${entries.join(", ")}`);
  process.exit(2);
}

if (checking && committed("compiler.txt") !== compilerVersion()) {
  const theirs = String(committed("compiler.txt")).trim();
  const [, version] = theirs.split(" ");
  console.error(`runtime/dist is from ${theirs}, and only that compiler gives the same bytes. This is ${compilerVersion().trim()}. To get it:
  rustup toolchain install ${version} --profile minimal --target wasm32-unknown-unknown
  RUSTUP_TOOLCHAIN=${version} runtime/build --check
Or move the bundle to this compiler: run runtime/build and commit the result.`);
  process.exit(1);
}

const sources = fingerprint(BUNDLE_SOURCES);
// All at once, so that each wasm module is optimised while the next is compiled.
const sizes = (chosen.length > 0 ? chosen : entries).map(async (name) => {
  const entry = `web/entries/${name}.js`;
  const hasExports = /^export /m.test(readFileSync(join(RUNTIME, entry), "utf8"));
  const script = await bundle(entry, hasExports ? `sudokuPress["${name}"]` : undefined);
  outputs.set(`${name}.js`, script);
  return `${name}.js: ${script.length} bytes, ${gzipSync(script).length} gzipped`;
});
console.log((await Promise.all(sizes)).join("\n"));
if (chosen.length === 0) outputs.set("sources.sha256", `${sources}\n`).set("compiler.txt", compilerVersion());

if (!checking) {
  outputs.forEach((text, name) => writeFileSync(inDist(name), text));
} else {
  const differing = [...outputs.keys()].filter((name) => committed(name) !== outputs.get(name));
  if (differing.length > 0) {
    console.error(`runtime/dist differs in ${differing.join(", ")}: run runtime/build and commit the result`);
    process.exit(1);
  }
  console.log("runtime/dist is byte for byte what its sources give.");
}
