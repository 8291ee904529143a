// Pictures in place of the digits 1 to 6, for children who do not read yet.

import outlines from "../../../generator/paper/src/sheet/figure/pictures.txt";
import { changeSettings } from "../saves/settings.js";
import { element } from "../shared/dom.js";
import { text } from "../shared/strings.js";

/** Each one's name and its path in a square of 240, as printed sheets have them. The stylesheet gives the colours. */
const PICTURES = outlines.trim().split("\n").map((line) => line.split(/ (.*)/));

/** @param {number} size */
export const hasPictures = (size) => size <= PICTURES.length;

/** @param {number} digit */
function picture(digit) {
  const [name, outline] = PICTURES[digit - 1];
  const made = element("span", { class: `pictogram pictogram-${name}`, "aria-hidden": "true" });
  made.innerHTML = `<svg viewBox="0 0 240 240"><path d="${outline}"/></svg>`;
  return made;
}

/** @type {Pick<import("../game/board.js").Look, "symbol" | "say">} */
export const picturesLook = { symbol: picture, say: (digit) => text(`pictures.${PICTURES[digit - 1][0]}`) };

/** The QR code of a sheet in pictures has `?pictures`, which works as one press of the switch. */
export function followPicturesLink() {
  const url = new URL(location.href);
  if (!url.searchParams.has("pictures")) return;
  url.searchParams.delete("pictures");
  history.replaceState(history.state, "", url);
  changeSettings({ pictures: true });
}
