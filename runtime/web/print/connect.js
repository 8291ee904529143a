// Printing from a page with a game. Only `.paper` is printed, so play never shows on paper.

import { all, element } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { notify, withdraw } from "../shared/notices.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { sheetEngine } from "./engine.js";
import { plainSheet } from "./plain.js";

/**
 * Call it before the first puzzle is shown.
 * @param {import("../game/game.js").Game} game
 */
export function connectPrinting(game) {
  const paper = all(".paper")[0] ?? element("div", { class: "paper" });
  // With scripts on, the key inside <noscript> is text.
  const prebuilt = [paper.firstElementChild?.outerHTML, paper.lastElementChild?.textContent];
  /** @type {import("../shared/puzzle.js").Puzzle | undefined} */
  let puzzle;
  /** @type {import("../entries/sheets.js").SheetEngine | undefined} */
  let engine;
  let withAnswers = false;
  const presses = new Latest();

  /** The markup of the puzzle's page, and of its key's if that can be had. */
  function sheets() {
    const { aids } = game.board.look;
    // The puzzle on show is no longer the one that was asked for.
    if (game.working) return [];
    // Prebuilt sheets are in digits.
    if (!puzzle || (puzzle.id === paper.dataset.puzzle && !(aids && engine))) return prebuilt;
    // A plain grid would lose a variant's regions or cages.
    if (!engine || !puzzle.solution) return puzzle.rules ? [] : [plainSheet(puzzle)];
    const { base_url, qr_codes } = shared.site;
    const title = (puzzle.occasion ? `${puzzle.occasion} · ` : "") + shared.site.title;
    const site = (qr_codes && base_url) || undefined;
    return Array.from(engine.pages([puzzle], { title, site, aids }), ({ svg }) => svg);
  }

  function draw() {
    paper.innerHTML = sheets().slice(0, withAnswers ? 2 : 1).join("");
    if (!paper.innerHTML) paper.append(text(game.working ? "generator.working" : "notices.not_loaded"));
    if (puzzle || game.working) document.body.append(paper);
    document.body.classList.toggle("on-paper", paper.isConnected);
  }

  async function getReady() {
    // Some grids may turn to pictures or letters at any time.
    const prebuiltWillDo = puzzle?.id === paper.dataset.puzzle && !game.root.dataset.symbols;
    if (puzzle && !prebuiltWillDo) engine ??= await sheetEngine().catch(() => undefined);
  }

  const forgetAnswers = () => (withAnswers = false);

  // The browser's own Print cannot wait for a download, and the first screen must not wait for one.
  // So the layout is fetched at the first touch or key, for a link to one puzzle, or with a variant.
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, getReady, { once: true });
    document.addEventListener(type, forgetAnswers);
  }
  document.addEventListener("sudoku:puzzle", (event) => {
    puzzle = /** @type {CustomEvent} */ (event).detail;
    forgetAnswers();
    if (location.hash || puzzle?.rules || navigator.userActivation?.hasBeenActive) void getReady();
  });

  /** @type {(wantsAnswers: boolean, wait: import("../shared/latest.js").Wait) => Promise<void>} */
  async function printWhenReady(wantsAnswers, wait) {
    withdraw("not_loaded");
    notify("preparing");
    let hasFailed;
    do {
      hasFailed = (await wait(game.requests.settled())) === false;
      await wait(getReady());
    } while (game.requests.isBusy);
    withdraw("preparing");
    // The request has said why.
    if (hasFailed) return;
    if (!sheets()[wantsAnswers ? 1 : 0]) return notify("not_loaded");
    withAnswers = wantsAnswers;
    draw();
    print();
  }

  // However often it is pressed during the wait, one dialog opens.
  for (const button of all("[data-print]")) button.onclick = () => presses.run((wait) => printWhenReady(button.dataset.print === "answers", wait));
  window.addEventListener("beforeprint", draw);
  // Chrome on Android fires this before it really prints, and again for each change of paper.
  // So the answers stay until the player is back in the page.
  window.addEventListener("afterprint", () => window.addEventListener("focus", forgetAnswers, { once: true }));
}
