// Says so when the puzzle on show is not of the site's edition, and offers the site's own of that number.

import { puzzleTitle } from "../game/caption.js";
import { all, element } from "../shared/dom.js";
import { nameParts, puzzleName, siteEdition, trackOf } from "../shared/puzzle.js";
import { text } from "../shared/strings.js";

/** @param {string} id */
export function drawEdition(id) {
  all(".generator-edition").forEach((note) => note.remove());
  const parts = nameParts(id);
  if (!parts || parts.edition === siteEdition()) return;
  const own = puzzleName(trackOf(parts), Number(parts.number), parts.symmetric);
  const which = text(parts.edition ? "number_box.other_edition" : "number_box.common_edition", parts.edition ? { edition: parts.edition } : {});
  const offer = element("a", { href: `#${own}` }, text("number_box.own_edition", { label: puzzleTitle({ id: own }) }));
  all(".game-picker")[0]?.append(element("p", { class: "generator-edition", role: "status" }, `${which} `, offer));
}
