// Loaded on demand: Explain and the judge of exercises, with the whole ladder of techniques.

import init, { Tutor } from "#wasm/tutor";
import packed from "#wasm-bytes/tutor";
import { Explainer } from "../explain/explainer.js";
import { Host } from "../explain/host.js";
import { load, onDemand } from "../shared/load.js";
import { shared } from "../shared/site.js";
import { loadStyles } from "../shared/styles.js";
import { startWasm } from "../shared/wasm.js";

/** @param {typeof Tutor} OfWidth */
function inOurWords(OfWidth) {
  const { steps, forms = {} } = shared.strings;
  const inflections = Object.entries(forms).flatMap(([form, texts]) => Object.entries(texts).flatMap((pair) => [form, ...pair]));
  return new OfWidth(Object.entries(steps).flat(), inflections);
}

const ready = Promise.all([startWasm(init, packed), loadStyles("teaching.css")]).then(() => inOurWords(Tutor));
const withWide = onDemand(async () => inOurWords(await /** @type {typeof import("./wide.js")} */ (await load("wide")).startTutor()));

/** @param {import("../game/game.js").Game} game */
const isLarge = (game) => game.board.look.size > 9;

/** @param {import("../game/game.js").Game} game */
const tutorFor = (game) => ready.then((narrow) => (isLarge(game) ? withWide((wide) => wide) : narrow));

/** @type {Explainer | undefined} */
let explainer;

/**
 * One press of Explain.
 * @param {import("../game/game.js").Game} game
 */
export async function explain(game) {
  const { puzzle } = game;
  const tutor = await tutorFor(game);
  // The player may have paused, or opened another puzzle, while it was loading.
  if (game.takesInput && game.puzzle?.id === puzzle?.id) (explainer ??= new Explainer(new Host(game))).press(tutor);
}

/**
 * How the exercise in `game` stands: a key of the `practice_feedback` strings, which is empty
 * if there is nothing to say yet, and its values. Nothing once the puzzle is finished.
 * @param {import("../game/game.js").Game} game
 */
export async function judge(game) {
  const found = (await tutorFor(game)).judge(new Host(game).saved(), game.puzzle?.practises ?? "");
  const feedback = found && { key: found.key, values: { count: found.count, cell: found.cell, digit: found.digit } };
  found?.free();
  return feedback;
}
