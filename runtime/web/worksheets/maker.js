// The worksheet maker: the form, the address and the preview follow one another.

import { sheetEngine } from "../print/engine.js";
import { Latest } from "../shared/latest.js";
import { hashIsAnchor } from "../shared/page.js";
import { text } from "../shared/strings.js";
import { fillForm, readForm, toHash } from "./choices.js";
import { enlargeOnTick, fitFormToKind, inputsNamed, lacksWantedPictures } from "./offer.js";
import { orderFor, Refusal, siteForCodes } from "./order.js";
import { fileName, PdfButtons } from "./pdf.js";
import { drawPages } from "./preview.js";
import { supply } from "./supply.js";
import { SiteTitle } from "./title.js";

/** Waits for a pause in typing. */
const SETTLE_MILLISECONDS = 200;

/** @param {HTMLElement} root */
export function startWorksheetMaker(root) {
  /** @type {(selector: string) => any} */
  const part = (selector) => root.querySelector(selector);
  /** @type {HTMLFormElement} */
  const form = part("form");
  const pdfButtons = new PdfButtons(root);
  const siteTitle = new SiteTitle(form);
  const making = new Latest();
  const pageTitle = document.title;

  /**
   * Only a ready preview is printed, so paper never differs from the form.
   * @param {"working" | "ready" | "refused"} state
   * @param {string} message
   * @param {string} [faultyField]
   */
  function show(state, message, faultyField) {
    root.dataset.state = state;
    part(".maker-status").textContent = message;
    part(".maker-print").disabled = state !== "ready";
    for (const input of form.querySelectorAll("input")) {
      input.setAttribute("aria-invalid", String(input.name === faultyField));
    }
  }

  function withdrawPreview() {
    part(".maker-pupils").hidden = !part("[name=audience][value=pupils]").checked;
    part("progress").value = 0;
    pdfButtons.offer();
    show("working", text("worksheet_maker.working"));
  }

  /** @type {(wait: import("../shared/latest.js").Wait, signal: AbortSignal) => Promise<void>} */
  async function drawPreview(wait, signal) {
    try {
      const engine = await wait(sheetEngine());
      const { names, options } = orderFor(readForm(form), engine);
      const puzzles = await supply(names, wait, (made) => (part("progress").value = made / names.length));
      const { leaves, counts } = await wait(drawPages(engine.pages(puzzles, options), signal));
      part(".leaves").replaceChildren(leaves);
      // Names the bookmark, and the file of "Save as PDF".
      document.title = fileName(options, options.title.trim() || pageTitle);
      pdfButtons.offer(engine.contentsOf(puzzles, options));
      show("ready", summary(names.length, counts, options.layout, lacksWantedPictures(form)));
    } catch (error) {
      if (error instanceof Refusal) show("refused", error.message, error.field);
      else show("refused", text("worksheet_maker.failed"));
    }
  }

  function updateAddress() {
    history.replaceState(null, "", toHash(readForm(form)));
  }

  function followForm() {
    siteTitle.follow();
    withdrawPreview();
    void making.run(async (wait, signal) => {
      await wait(new Promise((resume) => setTimeout(resume, SETTLE_MILLISECONDS)));
      updateAddress();
      await drawPreview(wait, signal);
    });
  }

  /** @param {HashChangeEvent} [change] */
  function followAddress(change) {
    if (hashIsAnchor()) {
      history.replaceState(null, "", change?.oldURL ?? "#");
      if (change) return;
    }
    const complaint = fillForm(form, location.hash);
    siteTitle.recognise();
    withdrawPreview();
    if (!complaint) return void making.run(drawPreview);
    making.cancel();
    show("refused", complaint);
  }

  for (const kind of inputsNamed(form, "kind")) kind.addEventListener("input", () => fitFormToKind(form));
  enlargeOnTick(form);
  form.addEventListener("input", followForm);
  form.addEventListener("submit", (event) => event.preventDefault());
  window.addEventListener("hashchange", followAddress);
  part(".maker-print").addEventListener("click", () => {
    updateAddress();
    print();
  });
  part(".maker-shuffle").addEventListener("click", () => {
    // Leaves room above for the largest worksheet.
    inputsNamed(form, "first")[0].value = String(1 + Math.floor(Math.random() * 990_000));
    followForm();
  });
  part(".maker-qr").hidden = !siteForCodes();
  followAddress();
}

/**
 * @param {number} puzzles
 * @param {{ puzzles: number, keys: number }} pages
 * @param {import("../print/draft.js").Layout} layout
 * @param {boolean} lacksPictures
 */
function summary(puzzles, pages, { pupils, perPage }, lacksPictures) {
  const counts = Object.entries({ puzzles, puzzle_pages: pages.puzzles, key_pages: pages.keys });
  const phrases = counts
    .filter(([, count]) => count > 0)
    .map(([key, count]) => text(`worksheet_maker.${key}`, { count }));
  const pagesAsAsked = pupils * Math.ceil(puzzles / pupils / perPage);
  if (pages.puzzles > pagesAsAsked) phrases.push(text("worksheet_maker.reduced"));
  if (lacksPictures) phrases.push(text("worksheet_maker.no_pictures"));
  return phrases.join(" · ");
}
