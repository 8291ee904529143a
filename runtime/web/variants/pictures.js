// Pictures in place of the digits 1 to 6, for children who do not read yet.

import outlines from "../../../generator/paper/src/sheet/figure/pictures.txt";
import { changeSettings, settings } from "../saves/settings.js";
import { button, element } from "../shared/dom.js";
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

/** @type {Partial<import("../game/board.js").Look>} */
export const picturesLook = { symbol: picture, say: (digit) => text(`pictures.${PICTURES[digit - 1][0]}`) };

/** @type {(size: number) => (digit: number) => Node | string} What stands for a digit on a grid of this size, by the player's choice. */
export const symbolsFor = (size) => (settings.pictures && hasPictures(size) ? picture : String);

/** The QR code of a sheet in pictures has `?pictures`, which works as one press of the switch. */
export function followPicturesLink() {
  const url = new URL(location.href);
  if (!url.searchParams.has("pictures")) return;
  url.searchParams.delete("pictures");
  history.replaceState(history.state, "", url);
  changeSettings({ pictures: true });
}

/** The choice between digits and pictures. */
export class PictureSwitch {
  /** @param {(pictures: boolean) => void} choose */
  constructor(choose) {
    this.digits = button(text("variants.digits"), () => choose(false), "");
    this.pictures = button(text("variants.pictures"), () => choose(true), "");
    this.pictures.prepend(picture(1));
    const attributes = { class: "segmented picture-switch", role: "group", "aria-label": text("variants.symbols") };
    this.root = element("div", attributes, this.digits, this.pictures);
    // A click leaves the focus on the board, as one on the pad does.
    this.root.onmousedown = (event) => event.preventDefault();
  }

  /** @param {boolean} pictures */
  draw(pictures) {
    this.digits.setAttribute("aria-pressed", String(!pictures));
    this.pictures.setAttribute("aria-pressed", String(pictures));
  }
}
