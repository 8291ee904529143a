// What stands for the digits, by the player's choice: pictures on a small grid, and A to G past 9.

import { changeSettings, settings } from "../saves/settings.js";
import { button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { hasPictures, picturesLook } from "./pictures.js";

/** @typedef {"pictures" | "letters"} Other The name of its setting. */

/** @param {number} digit */
const letter = (digit) => digit.toString(17).toUpperCase();

export const LOOKS = {
  digits: { symbol: String, say: String },
  pictures: { ...picturesLook, aids: { pictures: true } },
  letters: { symbol: letter, say: letter, aids: { letters: "" } },
};

/** @type {(digits: number) => Other | undefined} What a grid with so many digits can show in place of numbers. */
export const otherSymbols = (digits) => (hasPictures(digits) ? "pictures" : digits > 9 ? "letters" : undefined);

/** @param {number} digits */
export function chosenSymbols(digits) {
  const other = otherSymbols(digits);
  return other && settings[other] ? other : "digits";
}

/** @type {(digits: number) => (digit: number) => Node | string} */
export const symbolsFor = (digits) => LOOKS[chosenSymbols(digits)].symbol;

/** The choice between numbers and the other symbols. */
export class SymbolSwitch {
  /** @param {Other} other */
  constructor(other) {
    this.other = other;
    const labels = other === "pictures" ? ["digits", "pictures"] : ["numbers", "letters"];
    this.buttons = labels.map((label, index) => button(text(`variants.${label}`), () => changeSettings({ [other]: index > 0 }), ""));
    if (other === "pictures") this.buttons[1].prepend(picturesLook.symbol(1));
    this.root = element("div", { class: "segmented picture-switch", role: "group", "aria-label": text("variants.symbols") }, ...this.buttons);
    // A click leaves the focus on the board, as one on the pad does.
    this.root.onmousedown = (event) => event.preventDefault();
  }

  draw() {
    this.buttons.forEach((choice, index) => choice.setAttribute("aria-pressed", String(settings[this.other] === index > 0)));
  }
}
