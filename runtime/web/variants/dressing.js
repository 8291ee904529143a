// Fits the page's game to the kind in play: its grid, its pad, its rule and its aid.

import { changeSettings, settings } from "../saves/settings.js";
import { all, element, setText } from "../shared/dom.js";
import { address } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { drawAnswer } from "./answer.js";
import { CageHelp } from "./cage-help.js";
import { cagesOf, layoutOf, sumOf } from "./layout.js";
import { PictureSwitch, hasPictures, picturesLook } from "./pictures.js";
import { spokenLook } from "./spoken.js";
import { tintCages } from "./tints.js";

/** @typedef {import("./layout.js").Layout} Layout */

export class Dressing {
  /** @type {{ table: import("./layout.js").Table, layout: Layout } | undefined} */
  #arranged;
  #showsPictures = false;
  #cageHelp = new CageHelp();
  #pictureSwitch = new PictureSwitch((pictures) => changeSettings({ pictures }));

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * Call it before the board is drawn.
   * @param {import("../game/session.js").Session} session
   */
  draw({ table, view }) {
    const { board, input } = this.game;
    const isNew = table !== this.#arranged?.table;
    if (isNew || !this.#arranged) this.#arranged = { table, layout: layoutOf(table) };
    const { layout } = this.#arranged;
    const showsPictures = settings.pictures && hasPictures(layout.size);
    if (isNew) this.#arrange(layout);
    if (isNew || showsPictures !== this.#showsPictures) this.#chooseSymbols(layout, showsPictures);
    if (layout.cages.length === 0) return;
    const { cells, selected } = input;
    this.#cageHelp.draw(board, layout, cagesOf(table), view.finished ? [] : cells, sumOf(table, cells));
    this.#cageHelp.describe(board.cells[selected]);
  }

  /**
   * As the `game` and `board` components do it on a prebuilt page.
   * @param {Layout} layout
   */
  #arrange(layout) {
    const { kind, rules, size, ruling, cages } = layout;
    const { root, board } = this.game;
    const isCaged = cages.length > 0;
    if (board.cells.length !== size * size) {
      const row = () => element("tr", {}, ...Array.from({ length: size }, () => element("td")));
      board.grid.replaceChildren(element("tbody", {}, ...Array.from({ length: size }, row)));
    }
    all(".ruling", board.area).forEach((drawing) => drawing.remove());
    // It has only shapes and digits, so no one's text becomes markup here.
    board.grid.insertAdjacentHTML("afterend", ruling);
    tintCages(all("td", board.grid), layout);
    setData(board.grid, { rules: rules || false, size: Boolean(rules) && String(size), caged: isCaged });
    setData(root, { variant: Boolean(rules), small: size < 9 && String(size), caged: isCaged });

    for (const link of all(".game-rule a", root)) link.setAttribute("href", address(`help/${rules ? kind : "how-to-play"}.html`));

    this.#cageHelp.forget();
    const aid = isCaged ? [this.#cageHelp.root] : hasPictures(size) ? [this.#pictureSwitch.root] : [];
    // Putting the same aid back would take the focus from it.
    for (const place of all(".game-aid", root)) if (place.firstChild !== aid[0]) place.replaceChildren(...aid);
  }

  /**
   * @param {Layout} layout
   * @param {boolean} showsPictures
   */
  #chooseSymbols(layout, showsPictures) {
    const { root, board } = this.game;
    board.adopt({
      related: (cell, other) => cell === other || layout.peers[cell].includes(other),
      ...spokenLook(layout),
      ...(showsPictures && picturesLook),
    });
    all(".game-pad button", root).forEach((key, index) => {
      key.hidden = index >= layout.size;
      key.replaceChildren(key.hidden ? "" : element("span", {}, board.look.symbol(index + 1)));
    });
    if (hasPictures(layout.size)) drawAnswer(board.look);
    setText(".game-rule span", showsPictures ? text("variants.rule_pictures") : named("kind_rules", layout.kind));
    this.#pictureSwitch.draw((this.#showsPictures = showsPictures));
  }
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | boolean>} values True is an attribute with no value, and false is none.
 */
function setData(target, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === false) delete target.dataset[name];
    else target.dataset[name] = value === true ? "" : value;
  }
}
