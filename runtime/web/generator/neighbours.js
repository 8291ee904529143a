// The catalog's puzzles that have no page of their own open in the generator, which then leads on through their list.

import { all } from "../shared/dom.js";
import { nameParts, trackOf } from "../shared/puzzle.js";
import { page } from "../shared/site.js";
import { catalogName } from "../shared/tracks.js";

/** @type {Record<string, { path: string, last: number }[]>} The pages of each track's list. */
const lists = page.lists;

/**
 * Call it before the puzzle is played, since the card of a finished game offers what the first `data-next` does.
 * @param {string} id
 * @param {HTMLElement[]} newPuzzleButtons
 */
export function drawNeighbours(id, newPuzzleButtons) {
  const parts = nameParts(id);
  const [track, number] = parts ? [trackOf(parts), Number(parts.number)] : ["", 0];
  /** @param {number} other */
  const listOf = (other) => other > 0 && catalogName(track, number) === id && lists[track]?.find(({ last }) => other <= last)?.path;
  /** @param {number} other */
  const neighbour = (other) => listOf(number) && listOf(other) && `#${catalogName(track, other)}`;
  const addresses = { previous: neighbour(number - 1), list: listOf(number), next: neighbour(number + 1) };

  for (const [name, href] of Object.entries(addresses)) {
    for (const link of all(`[data-neighbour="${name}"]`)) {
      link.hidden = !href;
      link.setAttribute("href", href || "#");
    }
  }
  const links = all("[data-neighbour]");
  const onward = links.findLast((link) => !link.hidden && link.dataset.onward) ?? newPuzzleButtons[0];
  for (const control of [...links, ...newPuzzleButtons]) delete control.dataset.next;
  if (onward) onward.dataset.next = onward.dataset.onward ?? onward.textContent ?? "";
}
