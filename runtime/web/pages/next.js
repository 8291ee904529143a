// The card of a finished game offers whatever the page's `data-next` control does, under the words in that attribute.

import { all, setText } from "../shared/dom.js";

/** @param {string} words They also go on a card that is already on show. */
export function labelNext(words) {
  for (const control of all("[data-next]")) control.dataset.next = words;
  setText(".game-result .button-primary", words);
}
