// The generator page: makes any puzzle in the browser, and keeps its name in the address.

import { puzzleNumber } from "#wasm/number";
import { puzzleTitle } from "../game/caption.js";
import { connectLevels, drawLevel } from "../pages/levels.js";
import { makeWhileCovered } from "../pages/making.js";
import { withWayBack } from "../pages/way-back.js";
import { isStarted } from "../saves/records.js";
import { listingOf } from "../dialogs/listing.js";
import { store } from "../saves/store.js";
import { all, setText } from "../shared/dom.js";
import { announce, notify, withdraw } from "../shared/notices.js";
import { hashIsAnchor, setPageTitle } from "../shared/page.js";
import { isClassic, nameIn, nameParts, puzzleName, randomNumber, trackOf } from "../shared/puzzle.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { isPosition, readPosition } from "../tools/position.js";
import { savedHash, savedId } from "../shared/saved-address.js";
import { readTyped } from "./typed.js";

/** @param {import("../game/game.js").Game} game */
export function openGenerator(game) {
  const form = /** @type {HTMLFormElement} */ (all(".generator-form")[0]);
  const [box, symmetric] = /** @type {HTMLInputElement[]} */ ([form.elements.namedItem("number"), form.elements.namedItem("symmetric")]);
  let track = shared.site.levels[0];
  let wanted = "";

  /** @param {string} name */
  function drawName(name) {
    const parts = nameParts(name);
    history.replaceState(null, "", `#${name}`);
    if (!parts) return;
    drawLevel((track = trackOf(parts)));
    // Only Classic has the choice, which is kept for the player's return to it.
    symmetric.disabled = !isClassic(track);
    if (isClassic(track)) symmetric.checked = parts.symmetric;
    if (document.activeElement !== box) box.value = parts.number;
  }

  /** @param {string} problem Empty if there is none. */
  function drawProblem(problem) {
    box.setAttribute("aria-invalid", String(Boolean(problem)));
    setText(".generator-problem", problem);
  }

  /** @type {(name: string) => Promise<void>} */
  async function make(name) {
    if (isPosition(name)) return openPosition(name);
    drawName((wanted = name));
    drawProblem("");
    withdraw("not_loaded");
    const puzzle = await makeWhileCovered(game, name, () => wanted === name, () => announce(text("generator.working")));
    if (wanted !== name) return;
    if (puzzle) {
      await withWayBack(game, () => game.play(puzzle), goBack);
      if (game.puzzle?.id !== name) return void (wanted === name && drawName(game.puzzle?.id ?? name));
      store.setObject("generator", { name });
      setPageTitle(puzzleTitle(puzzle));
      announce(puzzleTitle(puzzle));
    } else {
      drawName(game.puzzle?.id ?? name);
      notify("not_loaded");
    }
  }

  /** @param {string} typed */
  async function openPosition(typed) {
    const puzzle = readPosition(typed);
    try {
      if (!puzzle) throw new Error("the link is not whole");
      drawName((wanted = puzzle.id));
      await withWayBack(game, () => game.play(puzzle, { afresh: true }), goBack);
      if (game.puzzle?.id !== puzzle.id) return;
      setPageTitle(puzzleTitle(puzzle));
      announce(puzzleTitle(puzzle));
    } catch {
      makeLatest();
      notify("bad_position");
    }
  }

  /** @type {(left: { id: string }) => unknown} */
  const goBack = ({ id }) => (nameIn(id) || isPosition(id) ? make(id) : location.assign(savedHash(id)));

  function makeLatest() {
    const latest = nameIn(String(store.getObject("generator")?.name));
    return latest ? make(latest) : makeNumber(randomNumber());
  }

  /** @param {number} number */
  const makeNumber = (number) => make(puzzleName(track, number, symmetric.checked));
  const readBox = () => readTyped(box.value, { track, symmetric: symmetric.checked }, puzzleNumber);

  /** @param {string} id Of a game with no page of its own to go back to. */
  async function resume(id) {
    wanted = "";
    drawLevel(track);
    const { title, listed } = listingOf(id);
    // Without givens, only the save can open it.
    await game.play({ id, givens: "", title, listed }).then(() => setPageTitle(title), () => notify("no_game"));
  }

  function followAddress() {
    const typed = location.hash.slice(1);
    const id = savedId(typed);
    ["no_game", "bad_position"].forEach(withdraw);
    if (id !== null && isStarted(store.get(`game:${id}`))) return resume(id);
    if (!wanted && game.puzzle && hashIsAnchor()) return undefined;
    const name = isPosition(typed) ? typed : nameIn(typed);
    withdraw("bad_address");
    if (typed && !name && !hashIsAnchor()) notify(id === null ? "bad_address" : "no_game", { name: typed.slice(0, 40) });
    if (!name && wanted) return drawName(wanted);
    return name ? make(name) : makeLatest();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const { name, problem = "" } = readBox();
    if (!name) return drawProblem(problem);
    // To the board, so that the next digits typed are moves and a phone shows the puzzle.
    make(name).then(() => {
      game.board.cells[0].focus();
      drawName(wanted);
    });
  };
  // The number stays, so that "Hard" then "4217" and "4217" then "Hard" lead to one puzzle.
  const remake = () => makeNumber(readBox().number || randomNumber());
  symmetric.onchange = remake;
  connectLevels((chosen) => {
    track = chosen;
    remake();
  });
  all("[data-next]").forEach((button) => (button.onclick = () => makeNumber(randomNumber())));
  addEventListener("hashchange", followAddress);
  followAddress();
}
