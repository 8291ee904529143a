// Says what the check found, under the grid that is being typed.

import { ratingSentence } from "../game/caption.js";
import { hidesTechnique } from "../saves/appearance.js";
import { all, setText } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { placeOf } from "../variants/plan.js";
import { givenCount } from "./address.js";
import { planOf } from "./draft.js";

/** No proper classic puzzle has fewer. */
const FEWEST_GIVENS = 17;

/** @type {Record<string, string>} Any other verdict is headed "No solution". */
const HEADINGS = { proper: "proper", ambiguous: "several", too_few: "several", loose: "several", no_givens: "empty", full: "solved", regions_left: "not_ready", undecided: "not_ready" };

/** @type {(verdict: import("./checker.js").Verdict) => { rating: string, level?: string, technique?: string }} */
export const ratingOf = ({ rating, level, technique }) => ({ rating, level: level ?? undefined, technique: technique ?? undefined });

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./checker.js").Verdict} [verdict] Nothing while the grid is unchecked, or still being typed.
 */
export function drawVerdict(draft, verdict) {
  const [{ givens, sketch }, count] = [draft, givenCount(draft.givens)];
  const several = sketch?.rules ? "loose" : count < FEWEST_GIVENS ? "too_few" : "ambiguous";
  const kind = verdict?.kind === "ambiguous" ? several : verdict?.kind;
  const [one, other] = verdict?.digits ?? [];
  const [row, column] = placeOf(planOf(draft), verdict?.cell ?? 0);
  const values = { count, digit: one, other, number: verdict?.unit ?? 0, row: row + 1, column: column + 1 };

  const detail = verdict && kind === "proper" ? ratingSentence({ id: "", givens, rules: sketch?.rules, ...ratingOf(verdict) }, hidesTechnique()) : text(`custom.${kind}`, values);
  setText(".editor-verdict strong", kind ? text(`custom.${HEADINGS[kind] ?? "none"}`) : "");
  setText(".editor-verdict span", kind ? detail : "");
  setText(".editor-count", text("custom.count", { count }));
  all(".editor").forEach((editor) => (editor.dataset.verdict = kind ?? ""));
}
