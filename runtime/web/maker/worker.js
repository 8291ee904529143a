// The generator of the grids up to 9×9, inside its worker.

import init, { make } from "#wasm/maker";
import packed from "#wasm-bytes/maker";
import { startWasm } from "../shared/wasm.js";
import { answerMaking } from "./answers.js";

answerMaking(startWasm(init, packed), make);
