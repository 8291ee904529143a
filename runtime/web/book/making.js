// Makes the book that the form describes, says how that is going, and gives its PDFs.

import { all } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { Latest } from "../shared/latest.js";
import { shared } from "../shared/site.js";
import { text } from "../shared/strings.js";
import { Bindery } from "./bindery.js";
import { gapsIn, nameOf } from "./draft.js";
import { goToRemark, Refusal, sentence, showFaults } from "./faults.js";
import { Preview } from "./preview.js";
import { siteFor } from "./site.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./faults.js").Fault} Fault */
/** @typedef {import("./bindery.js").Layout} Layout */

/** Waits for a pause in typing. */
const SETTLE_MILLISECONDS = 200;

export class Making {
  #work = new Latest();
  /** @type {Draft | undefined} */
  #draft;
  /** @type {Layout | undefined} That of the worker's book, while it is whole and matches the form. */
  #layout;
  /** @type {Map<string, object>} The PDFs that were asked for and have not come. */
  #orders = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = all("form", root)[0];
    this.status = all(".maker-status", root)[0];
    this.remarks = all("[data-action=show-remark]", root)[0];
    this.progress = /** @type {HTMLProgressElement} */ (all("progress", root)[0]);
    this.bindery = new Bindery((share) => (this.progress.value = share));
    this.preview = new Preview(root, this.bindery);
  }

  /** @param {Draft} [draft] Without one, the last is tried again. */
  start(draft = this.#draft) {
    if (!draft) return;
    [this.#draft, this.#layout] = [draft, undefined];
    this.root.dataset.state = "working";
    this.progress.removeAttribute("value");
    void this.#work.run(async (wait) => {
      try {
        await wait(new Promise((resume) => setTimeout(resume, SETTLE_MILLISECONDS)));
        await this.#make(draft, wait);
      } catch (error) {
        this.report(error);
      }
    });
  }

  /**
   * @param {Draft} draft
   * @param {import("../shared/latest.js").Wait} wait
   */
  async #make(draft, wait) {
    const { bindery, preview } = this;
    const gaps = gapsIn(draft);
    if (gaps.length > 0) throw new Refusal(gaps);
    const site = siteFor(draft.settings);
    if (!this.status.dataset.isSummary) this.#say(text("book_maker.working"));
    await wait(bindery.hold(draft.files));
    const total = await wait(bindery.call("plan", await wait(bindery.call("write", draft.settings, draft.opened)), site));
    let left = await wait(bindery.call("make"));
    /** @type {Layout} */
    let layout = await wait(bindery.call("layOut"));
    await wait(preview.show(layout, draft.files));
    // Slow puzzles are made behind that first preview, unless the printer would refuse the book anyway.
    if (left > 0 && !layout.refusal) {
      showFaults(this.form, [], []);
      this.remarks.hidden = true;
      this.#say(text("book_maker.making", { count: total }));
      while (left > 0) {
        this.progress.value = 1 - left / total;
        left = await wait(bindery.call("make"));
      }
      layout = await wait(bindery.call("layOut"));
      await wait(preview.show(layout, draft.files));
    }
    this.#layout = layout;
    this.#showLayout(layout);
  }

  /** @param {Layout} layout */
  #showLayout(layout) {
    const faults = [layout.refusal, layout.coverFault].filter((fault) => fault !== null);
    this.#show(faults.length > 0 ? "flawed" : "ready", summary(layout), faults, layout.warnings);
    this.status.dataset.isSummary = "yes";
  }

  /** @param {unknown} error A refusal of the book, or a failure of the worker. */
  report(error) {
    this.#layout = undefined;
    if (error instanceof Refusal) this.#show("refused", sentence(error.faults[0]), error.faults);
    else this.#end("failed");
  }

  cancel() {
    this.bindery.stop();
    this.#end("stopped");
  }

  /** @param {"stopped" | "failed"} state */
  #end(state) {
    this.#work.cancel();
    this.#orders.clear();
    this.#layout = undefined;
    this.root.removeAttribute("data-writing");
    this.preview.lock();
    this.#show(state, text(`book_maker.${state}`));
  }

  /**
   * Downloads a PDF once the book is made, or goes to what stands in its way. A second press meanwhile adds nothing.
   * @param {"interior" | "cover"} part
   */
  async save(part) {
    if (this.#orders.has(part)) return;
    if (["stopped", "failed"].includes(this.root.dataset.state ?? "")) this.start();
    const order = {};
    const isLive = () => this.#orders.get(part) === order;
    this.#orders.set(part, order);
    this.root.setAttribute("data-writing", "");
    try {
      await this.#work.settled();
      const [layout, draft] = [this.#layout, this.#draft];
      if (!isLive()) return;
      if (!draft || !layout || layout.refusal || (part === "cover" && layout.coverFault)) return goToRemark(this.form);
      const name = text(`book_maker.${part}_name`, { name: nameOf(draft.settings) });
      this.progress.removeAttribute("value");
      this.#say(text("book_maker.writing"));
      download(new Blob([await this.bindery.call(part)], { type: "application/pdf" }), `${name}.pdf`);
      if (this.#layout === layout) this.#showLayout(layout);
    } catch (error) {
      if (isLive()) this.report(error);
    } finally {
      if (isLive()) this.#orders.delete(part);
      this.root.toggleAttribute("data-writing", this.#orders.size > 0);
    }
  }

  /** @type {(state: string, message: string, faults?: Fault[], warnings?: Fault[]) => void} */
  #show(state, message, faults = [], warnings = []) {
    this.root.dataset.state = state;
    this.#say(message);
    showFaults(this.form, faults, warnings);
    const [key, count] = faults.length > 0 ? ["faults", faults.length] : ["warnings", warnings.length];
    this.remarks.hidden = count === 0;
    this.remarks.dataset.about = key;
    this.remarks.textContent = text(`book_maker.${key}`, { count });
  }

  /** @param {string} message A screen reader reads it out, so the same words are not written twice. */
  #say(message) {
    delete this.status.dataset.isSummary;
    if (this.status.textContent !== message) this.status.textContent = message;
  }
}

/** @param {Layout} layout */
function summary({ puzzles, pages, spine }) {
  const fixed = (/** @type {number} */ length, /** @type {number} */ digits) =>
    length.toLocaleString(shared.site.locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const width = spine && text("book_maker.spine", { millimetres: fixed(spine, 1), inches: fixed(spine / 25.4, 3) });
  return [text("book_maker.puzzles", { count: puzzles }), text("book_maker.pages", { count: pages }), width].filter(Boolean).join(" · ");
}
