// The bar of the solver's tools, and what they add to the board and the pad.

import { openDialog } from "../game/open-dialog.js";
import { PENS } from "../game/pens.js";
import { settings } from "../saves/settings.js";
import { all, button, element } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { text } from "../shared/strings.js";
import { colourName, marker } from "./marker.js";
import { isNoted, pickedWords } from "./picking.js";

/** @typedef {import("../game/view.js").View} View */

/** A pad with more keys than this hides the rest while it gives colours. */
const COLOURS = 9;

export class Tools {
  /** What a screen reader was last told of. */
  #told = { pen: "digits", gathering: false, picked: 0 };

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    this.game = game;
    const { board, input } = game;
    const actions = {
      box_notes: () => input.togglePen("box_notes"),
      colours: () => input.togglePen("colours"),
      clear_colours: () => this.#clearColours(),
      pick: () => (input.picked && input.pen !== "pick" ? this.#unpick() : input.togglePen("pick")),
      gather: () => input.toggleGathering(),
      share: () => openDialog(game, "share"),
    };
    const buttons = Object.entries(actions).map(([name, action]) => {
      const made = button(text(`tools.${name}`), () => game.takesInput && action(), "");
      made.dataset.tool = name;
      return made;
    });
    this.bar = element("div", { class: "more-tools", role: "group", "aria-label": text("tools.title"), hidden: "" }, ...buttons);
    all(".game-pad", game.root)[0]?.before(this.bar);
    board.marker = marker;
    board.adopt(board.look);
  }

  /** @param {View} view */
  draw(view) {
    const { game } = this;
    const { board, input } = game;
    this.bar.hidden = !settings.more_tools;
    // With the bar gone, nothing would show that a tool is still in hand.
    if (this.bar.hidden && (input.gathering || input.picked || !["digits", "notes"].includes(input.pen))) {
      input.pen = "digits";
      return input.cancel();
    }
    game.root.dataset.pen = input.pen;
    game.root.toggleAttribute("data-gathering", input.gathering);
    this.#drawBar(view);
    this.#drawPad();
    view.cells.forEach((cell, index) => board.cells[index].classList.toggle("noted", input.picked > 0 && isNoted(cell, input.picked)));
    this.#tell(view);
  }

  /** @param {View} view */
  #tell(view) {
    const { game } = this;
    const [{ pen, gathering, picked }, told] = [game.input, this.#told];
    if (picked && picked !== told.picked) announce(pickedWords(view.cells, picked, game.board.look));
    else if (gathering !== told.gathering) announce(text(gathering ? "tools.gather_on" : "tools.gather_off"));
    else if (pen !== told.pen && pen !== "notes" && (pen !== "digits" || told.pen !== "notes")) announce(text(`tools.${pen}_on`));
    this.#told = { pen, gathering, picked };
  }

  /** @param {View} view */
  #drawBar(view) {
    const { takesInput, input } = this.game;
    const { pen, picked, gathering } = input;
    /** @type {Record<string, boolean>} */
    const pressed = { box_notes: pen === "box_notes", colours: pen === "colours", pick: pen === "pick" || picked > 0, gather: gathering };
    for (const tool of all("[data-tool]", this.bar)) {
      const name = tool.dataset.tool ?? "";
      const isPossible = name !== "clear_colours" || view.cells.some((cell) => cell.colour);
      tool.setAttribute("aria-disabled", String(!takesInput || !isPossible));
      if (name in pressed) tool.setAttribute("aria-pressed", String(pressed[name]));
    }
  }

  /** The game has just drawn the keys as digits. */
  #drawPad() {
    const { root, input } = this.game;
    all(".game-pad button", root).forEach((key, index) => {
      const digit = index + 1;
      if (input.pen === "pick") key.setAttribute("aria-pressed", String(input.picked === digit));
      if (input.pen !== "colours" || digit > COLOURS) return void delete key.dataset.colour;
      key.dataset.colour = String(digit);
      key.setAttribute("aria-label", text("tools.colour_key", { digit, colour: colourName(digit) }));
    });
  }

  #unpick() {
    const { game } = this;
    game.input.picked = 0;
    game.wake();
  }

  #clearColours() {
    const { game } = this;
    const coloured = game.session?.view.cells.flatMap((cell, index) => (cell.colour ? [index] : [])) ?? [];
    if (game.move((table) => table.write(PENS.indexOf("colours"), 0, Uint32Array.from(coloured)))) announce(text("tools.colours_cleared"));
  }
}
