// One press starts another puzzle, so the player is told that theirs is safe, and can return to it.

import { puzzleTitle } from "../game/caption.js";
import { notify, withdraw } from "../shared/notices.js";
import { text } from "../shared/strings.js";

/** @type {{ left: import("../shared/puzzle.js").Puzzle, back: () => void } | undefined} */
let offer;

function end() {
  offer = undefined;
  withdraw("left_game");
}

/**
 * The offer stands until the player takes up the new puzzle. The focus may pass over the board meanwhile.
 * @param {import("../game/game.js").Game} game
 */
export function connectWayBack(game) {
  game.listeners.push(end);
  game.board.area.addEventListener("click", end);
}

/**
 * If the player passes over several puzzles in a row, the way back still leads to the one that they played.
 * @param {import("../game/game.js").Game} game
 * @param {() => unknown} playAnother
 * @param {(left: import("../shared/puzzle.js").Puzzle) => unknown} goBack
 */
export async function withWayBack(game, playAnother, goBack) {
  const left = game.hasProgress() && game.puzzle;
  const pressed = /** @type {HTMLElement} */ (document.activeElement);
  const back = () => {
    end();
    pressed.focus();
    if (left) goBack(left);
  };
  const way = offer ?? (left && { left, back });
  await playAnother();
  if (!way || way.left.id === game.puzzle?.id) return;
  offer = way;
  notify("left_game", { title: puzzleTitle(way.left) }, [text("notices.go_back"), way.back]);
}
