// Fits the page's game to the kind in play: its grid, its pad, its rule and its aids.

import { connectPad } from "../game/pad.js";
import { all, element, setText } from "../shared/dom.js";
import { address } from "../shared/site.js";
import { named, text } from "../shared/strings.js";
import { drawAnswer } from "./answer.js";
import { CageHelp } from "./cage-help.js";
import { cagesOf, layoutOf, sumOf } from "./layout.js";
import { placeOf, stepsOn, tableBody } from "./plan.js";
import { spokenLook } from "./spoken.js";
import { LOOKS, SymbolSwitch, chosenSymbols, otherSymbols } from "./symbols.js";
import { tintCages } from "./tints.js";
import { Typing } from "./typing.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** The rows, columns and keys of the classic game. */
const USUAL = 9;

export class Dressing {
  /** @type {{ table: import("./layout.js").Table, layout: Layout } | undefined} */
  #arranged;
  #symbols = "digits";
  #cageHelp = new CageHelp();
  #switches = { pictures: new SymbolSwitch("pictures"), letters: new SymbolSwitch("letters") };
  #keyHelp = element("p", { class: "key-help" });
  /** @type {Zoom | undefined} */
  #zoom;
  /** @type {Typing | undefined} */
  #typing;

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
    const symbols = chosenSymbols(layout.plan.digits);
    if (isNew) this.#arrange(layout);
    if (isNew || symbols !== this.#symbols) this.#chooseSymbols(layout, symbols);
    this.#zoom?.draw(view);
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
    const { kind, rules, plan, additions, ruling, cages } = layout;
    const { digits, side, squares } = plan;
    const { root, board } = this.game;
    const [isCaged, isLarge] = [cages.length > 0, side > USUAL];
    if (board.cells.length !== squares.length) {
      this.#zoom?.remove();
      this.#zoom = undefined;
      board.grid.replaceChildren(tableBody(plan));
    }
    all(".ruling", board.area).forEach((drawing) => drawing.remove());
    // It has only shapes and digits, so no one's text becomes markup here.
    board.grid.insertAdjacentHTML("afterend", ruling);
    const cells = all("td", board.grid);
    tintCages(cells, layout);
    // Without these, a screen reader would count a row's cells as if it had no gap.
    if (squares.length < side * side) cells.forEach((cell, index) => cell.setAttribute("aria-colindex", String(placeOf(plan, index)[1] + 1)));
    setData(board.grid, { rules: rules || false, size: Boolean(rules) && String(side), caged: isCaged, lined: layout.constraints.length > 0 });
    setData(root, { variant: Boolean(rules), small: side < USUAL && String(side), large: isLarge && String(side), caged: isCaged, listed: additions.length > 0 });
    if (isLarge) this.#zoom ??= new Zoom(this.game, plan);
    this.#fitPad(digits);

    const help = rules && additions.length === 0 ? kind : "how-to-play";
    for (const link of all(".game-rule a", root)) link.setAttribute("href", address(`help/${help}.html`));

    this.#cageHelp.forget();
    const other = otherSymbols(digits);
    const aids = [isCaged && this.#cageHelp.root, this.#zoom?.root, other && this.#switches[other].root, digits > USUAL && this.#keyHelp].flatMap((aid) => aid || []);
    // Putting the same aids back would take the focus from them.
    for (const place of all(".game-aid", root)) if (place.firstChild !== aids[0]) place.replaceChildren(...aids);
  }

  /** @param {number} digits */
  #fitPad(digits) {
    for (const pad of all(".game-pad", this.game.root)) {
      while (pad.children.length > Math.max(digits, USUAL)) pad.lastElementChild?.remove();
      while (pad.children.length < digits) pad.append(element("button"));
    }
    connectPad(this.game);
  }

  /**
   * @param {Layout} layout
   * @param {keyof typeof LOOKS} symbols
   */
  #chooseSymbols(layout, symbols) {
    const { root, board } = this.game;
    const { plan, peers } = layout;
    board.adopt({
      size: plan.side,
      squares: plan.squares,
      related: (cell, other) => cell === other || peers[cell].includes(other),
      steps: stepsOn(plan),
      commandOf: plan.digits > USUAL ? (this.#typing ??= new Typing(this.game)).commandOf : undefined,
      reveal: this.#zoom?.reveal,
      ...spokenLook(layout),
      ...LOOKS[symbols],
    });
    all(".game-pad button", root).forEach((key, index) => {
      key.hidden = index >= plan.digits;
      key.replaceChildren(key.hidden ? "" : element("span", {}, board.look.symbol(index + 1)));
    });
    if (otherSymbols(plan.digits)) drawAnswer(board.look);
    setText(".game-rule span", symbols === "digits" ? ruleOf(layout) : text(`variants.rule_${symbols}`));
    this.#keyHelp.textContent = text(symbols === "letters" ? "variants.type_letters" : "variants.type_numbers");
    Object.values(this.#switches).forEach((choice) => choice.draw());
    this.#symbols = symbols;
    setData(root, { symbols: Boolean(otherSymbols(plan.digits)) && symbols });
  }
}

/** @param {Layout} layout */
function ruleOf({ kind, additions }) {
  return [named("kind_rules", kind), ...additions.map((key) => text(`additions.${key}`))].join(" ");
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
