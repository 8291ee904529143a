// The keyboard. A key that the game does not use, or that belongs to another control, is left alone.

import { settings } from "../saves/settings.js";
import { STEPS, digitOf, isShifted } from "./key-layout.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./actions.js").Actions} Actions */

/** @type {Record<string, keyof Actions>} */
const LETTERS = {
  n: "notes", h: "hint", e: "explain", u: "undo", r: "redo", f: "fast", p: "pause", d: "pick", k: "checkpoint", b: "back",
  // As in other apps for solvers.
  z: "digitPen", x: "boxNotePen", c: "notePen", v: "colourPen", m: "gather",
};

const TAKES_TYPING = 'input:not([type="checkbox"]), textarea, select, [contenteditable]';
const TAKES_SPACE = "button, summary, input, a";

/** @type {(game: Game, actions: Actions) => void} */
export function connectKeys(game, actions) {
  document.addEventListener("keydown", (event) => {
    const command = isForGame(game, event) && commandOf(game, actions, event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}

/** @type {(game: Game, event: KeyboardEvent) => boolean} */
function isForGame(game, { target, altKey, isComposing, defaultPrevented }) {
  if (!game.session || altKey || isComposing || defaultPrevented) return false;
  if (document.querySelector("dialog[open]") || /** @type {Element} */ (target).closest?.(TAKES_TYPING)) return false;
  // Someone who has scrolled away to read wants Space and the arrows to go on scrolling, and no move made unseen.
  // A board that is zoomed beyond the window may show the selected cell and little else.
  return isInSight(game.board.area) || isInSight(game.board.cells[game.input.selected]);
}

/** @param {HTMLElement} [part] Judged by its middle. */
function isInSight(part) {
  const { top = NaN, bottom = NaN } = part?.getBoundingClientRect() ?? {};
  return top + bottom > 0 && top + bottom < 2 * innerHeight;
}

/** @type {(game: Game, actions: Actions, event: KeyboardEvent) => (() => unknown) | false | undefined} */
function commandOf(game, actions, event) {
  const { key, shiftKey, repeat } = event;
  const { input, board } = game;
  const { size, steps = STEPS, commandOf: ownCommand } = board.look;
  const focused = document.activeElement ?? document.body;
  const onBoard = board.grid.contains(focused);
  const letter = letterOf(event);
  const from = onBoard ? board.cells.indexOf(/** @type {HTMLElement} */ (focused)) : input.selected;
  /** @type {(cell: number, gathers?: boolean) => () => void} */
  const goTo = (cell, gathers) => () => {
    if (gathers) input.gather([cell]);
    board.cells[cell].focus();
  };

  if (event.ctrlKey || event.metaKey) {
    if (letter === "z") return shiftKey ? actions.redo : actions.undo;
    if (letter === "y" && event.ctrlKey) return actions.redo;
    if (letter === "a" && onBoard && !shiftKey && game.takesInput) return () => input.gather([...board.cells.keys(), from]);
    return onBoard && (key === "Home" || key === "End") && goTo(key === "Home" ? 0 : board.cells.length - 1);
  }
  if (key === " ") return !focused.matches(TAKES_SPACE) && !game.session?.view.finished && once(actions.pause, repeat);
  const own = ownCommand?.(event, letter, actions);
  if (own) return once(own, repeat);
  const action = settings.letter_keys && LETTERS[letter];
  if (action) return once(actions[action], repeat && action !== "undo" && action !== "redo");

  const digit = digitOf(event);
  if (key in STEPS && !digit) {
    const isArrow = game.takesInput && key.startsWith("Arrow");
    return (onBoard || isArrow) && goTo(from < 0 ? 0 : steps[key](from, size), shiftKey && isArrow);
  }
  if (!game.takesInput) return undefined;
  if (key === "Escape") return Boolean(input.group || input.picked || input.pen === "pick") && (() => input.cancel());
  if (key === "Enter") return onBoard && once(() => input.pressCell(from), repeat);
  if (key === "Backspace" || key === "Delete" || key === "0") return () => input.write(0);

  if (!digit || digit > size || !(onBoard || settings.letter_keys)) return undefined;
  return once(() => input.pressDigit(digit, isShifted(event, digit)), repeat);
}

/**
 * The Latin letter on the key, or on a keyboard of another script the one in its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code[3] : key).toLowerCase();
}

/**
 * A held key must not take ten hints, or flicker a note.
 * @type {(command: () => unknown, repeat: boolean) => () => unknown}
 */
const once = (command, repeat) => () => repeat || command();
