// The generator page: makes any puzzle in the browser, and keeps its name in the address.

import { puzzle_number } from "#wasm/game";
import { puzzleTitle } from "../game/caption.js";
import { announce, notify, withdraw } from "../game/notices.js";
import { makePuzzle } from "../maker/client.js";
import { store } from "../saves/store.js";
import { all, setText } from "../shared/dom.js";
import { LEVELS, nameParts, puzzleName } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { connectLevels, drawLevel } from "./levels.js";
import { withWayBack } from "./way-back.js";

/** A puzzle that comes sooner than this needs no word about the wait. */
const MOMENT_MS = 150;

const randomNumber = () => (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999) + 1;

/**
 * The name in an address, however loosely it was typed: `Hard-4217` is `hard-004217`.
 * @param {string} typed
 */
function nameIn(typed) {
  const [, level, digits = "", asymmetric] = /^([a-z]+)-(\d+)(-asym)?$/.exec(typed.toLowerCase()) ?? [];
  const number = puzzle_number(digits);
  return LEVELS.includes(level) && number ? puzzleName(level, number, !asymmetric) : undefined;
}

/** @param {import("../game/game.js").Game} game */
export function openGenerator(game) {
  const form = /** @type {HTMLFormElement} */ (all(".generator-form")[0]);
  const [box, symmetric] = /** @type {HTMLInputElement[]} */ ([form.elements.namedItem("number"), form.elements.namedItem("symmetric")]);
  let level = shared.site.levels[0];
  let wanted = "";

  /** @param {string} name */
  function drawName(name) {
    const parts = nameParts(name);
    if (!parts) return;
    drawLevel((level = parts.level));
    symmetric.checked = parts.symmetric;
    if (document.activeElement !== box) box.value = parts.number;
    history.replaceState(null, "", `#${name}`);
  }

  /** @param {string} problem Empty if there is none. */
  function drawProblem(problem) {
    box.setAttribute("aria-invalid", String(Boolean(problem)));
    setText(".generator-problem", problem);
  }

  /** @param {string} name */
  async function make(name) {
    drawName((wanted = name));
    drawProblem("");
    withdraw("not_loaded");
    const slow = setTimeout(() => {
      if (wanted !== name) return;
      game.working = true;
      game.draw();
      announce(text("generator.working"));
    }, MOMENT_MS);
    const puzzle = await makePuzzle(name).catch(() => undefined);
    clearTimeout(slow);
    if (wanted !== name) return;
    if (puzzle) {
      withWayBack(game, () => game.play(puzzle), (left) => make(left.id));
      store.setObject("generator", { name });
      document.title = text("layout.page_title", { page: puzzleTitle(puzzle), site: shared.site.title });
      announce(puzzleTitle(puzzle));
    } else {
      game.working = false;
      game.draw();
      drawName(game.puzzle?.id ?? name);
      notify("not_loaded");
    }
  }

  /** @param {number} number */
  const makeNumber = (number) => make(puzzleName(level, number, symmetric.checked));

  function followAddress() {
    const typed = location.hash.slice(1);
    const name = nameIn(typed);
    withdraw("bad_address");
    // The skip link's target is no mistake.
    if (typed && !name && !document.getElementById(typed)) notify("bad_address", { name: typed.slice(0, 40) });
    if (!name && wanted) return drawName(wanted);
    const latest = name ?? nameIn(String(store.getObject("generator")?.name));
    return latest ? make(latest) : makeNumber(randomNumber());
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const number = puzzle_number(box.value);
    if (!number) return drawProblem(text("generator.bad_number"));
    // To the board, so that the next digits typed are moves and a phone shows the puzzle.
    makeNumber(number).then(() => {
      game.board.cells[0].focus();
      drawName(wanted);
    });
  };
  // The number stays, so that "Hard" then "4217" and "4217" then "Hard" lead to one puzzle.
  const remake = () => makeNumber(puzzle_number(box.value) || randomNumber());
  symmetric.onchange = remake;
  connectLevels((chosen) => {
    level = chosen;
    remake();
  });
  all("[data-next]").forEach((button) => (button.onclick = () => makeNumber(randomNumber())));
  addEventListener("hashchange", followAddress);
  followAddress();
}
