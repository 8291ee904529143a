// Optimises a wasm module and packs it as text: `node pack.js IN.wasm OUT.txt small|smallest|fast`.
// It is a program of its own, so that it can work while Cargo compiles the next module.

import { readFileSync, writeFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";
import untyped from "binaryen";
import { zlibSync } from "fflate";

/** Its type declarations lack the second argument of `readBinary`, and the raw C functions. */
const binaryen = /** @type {any} */ (untyped);

/** A panic can only trap in a browser, so the code that words its message is dead weight. */
const PANICS = /core::panicking::|std::panicking::|handle_alloc_error|raw_vec::handle_error|_fail(ed)?\b/;

/** So are the names of the files that it would point to. Each ends with a zero byte. */
const SOURCE_PATHS = /(?:\/rustc|runtime\/src|generator\/(?:reader\/)?src)\/[\w/]+\.rs\0/g;

/** @type {(code: Buffer) => Buffer} With zeros in their place, so that no address moves. */
const withoutPaths = (code) => Buffer.from(code.toString("latin1").replace(SOURCE_PATHS, (path) => "\0".repeat(path.length)), "latin1");

const FEATURES = "SIMD128 BulkMemory BulkMemoryOpt CallIndirectOverlong Multivalue MutableGlobals NontrappingFPToInt ReferenceTypes SignExt";

/** @type {(code: Uint8Array, forSpeed: boolean) => Uint8Array} */
function optimised(code, forSpeed) {
  const features = FEATURES.split(" ").reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(code, features);
  module.setFeatures(features);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANICS.test(name)) binaryen._BinaryenFunctionSetBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(forSpeed ? 3 : 2);
  binaryen.setShrinkLevel(forSpeed ? 0 : 2);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("the optimised wasm is not valid");
  return module.emitBinary();
}

const [input, output, aim] = process.argv.slice(2);
const code = optimised(withoutPaths(readFileSync(input)), aim === "fast");
// Base64 hides repeats from a host's gzip, so the code is compressed first. Zopfli saves 8% more, but takes seconds.
const deflated = aim === "smallest" ? await zlibAsync(code, { numiterations: 5 }) : zlibSync(code, { level: 9 });
writeFileSync(output, Buffer.from(deflated).toString("base64"));
