// The generator of the large grids, inside its worker. Its script has put the wasm before it, as `packed`.

import init, { make } from "#wasm/wide";
import { startWasm } from "../shared/wasm.js";
import { answerMaking } from "./answers.js";

answerMaking(startWasm(init, /** @type {any} */ (globalThis).packed), make);
