// Printing from a page with a game. Only `.paper` is printed, so play never shows on paper.

import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { sheetEngine } from "./engine.js";
import { plainSheet } from "./plain.js";

/** Call it before the first puzzle is shown. */
export function connectPrinting() {
  /** @type {HTMLElement} */
  const paper = document.querySelector(".paper") ?? document.createElement("div");
  paper.className = "paper";
  const prebuilt = { id: paper.dataset.puzzle, sheet: paper.firstElementChild };
  /** @type {import("../shared/puzzle.js").Puzzle | undefined} */
  let puzzle;
  /** @type {import("../entries/sheets.js").SheetEngine | undefined} */
  let engine;
  let withAnswers = false;

  function draw() {
    if (!puzzle) return;
    document.body.append(paper);
    if (engine) {
      const { title, base_url, qr_codes } = shared.site;
      const [sheet, key] = engine.pages([puzzle], { title, site: (qr_codes && base_url) || undefined });
      paper.innerHTML = sheet.svg + (withAnswers ? key.svg : "");
    } else {
      paper.replaceChildren((puzzle.id === prebuilt.id && prebuilt.sheet) || plainSheet(puzzle));
    }
  }

  async function startEngine() {
    engine = await sheetEngine().catch(() => undefined);
  }

  // The browser's own Print cannot wait for a download, so the first touch or key fetches the layout.
  function getReady() {
    if (puzzle && puzzle.id !== prebuilt.id && !engine) void startEngine();
  }

  document.addEventListener("sudoku:puzzle", (event) => {
    puzzle = /** @type {CustomEvent} */ (event).detail;
    // Someone who follows a link to one puzzle may print it without touching the page.
    if (location.hash || navigator.userActivation?.hasBeenActive) getReady();
  });
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, getReady, { once: true });

  document.addEventListener("click", async ({ target }) => {
    const wanted = /** @type {Element} */ (target).closest?.("[data-print]")?.getAttribute("data-print");
    if (!wanted) return;
    await startEngine();
    withAnswers = wanted === "answers";
    if (withAnswers && !engine) return alert(text("sheet.no_key"));
    draw();
    print();
  });
  window.addEventListener("beforeprint", draw);
  window.addEventListener("afterprint", () => (withAnswers = false));
}
