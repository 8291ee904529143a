// Puzzles that are pasted, dropped or chosen as a file. Of several, one at a time goes into the grid.

import { all, element, setText } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { named, text } from "../shared/strings.js";
import { readPuzzles } from "./checker.js";

/** Some 120,000 puzzles. */
const LARGEST_MEGABYTES = 10;
const MOST_FAULTS_LISTED = 5;

/** A shared address, when it is pasted, stands for its puzzle. */
const LINK = /^\s*\S*custom(?:\.html)?#/;

export class Importer {
  /** @type {import("./checker.js").Found[]} */
  #puzzles = [];
  #index = 0;
  #readings = new Latest();
  /** The box was typed in after the grid last changed, and has given no puzzle since. */
  hasUnreadText = false;
  #number = /** @type {HTMLInputElement} */ (all(".editor-batch input")[0]);
  #box = /** @type {HTMLTextAreaElement} */ (all(".import textarea")[0]);

  /**
   * @param {(found: import("./checker.js").Found) => unknown} onChoice
   * @param {() => void} leaveGame Brings the editor back, for a file that is dropped during a game.
   */
  constructor(onChoice, leaveGame) {
    this.onChoice = onChoice;
    const picker = /** @type {HTMLInputElement} */ (all(".import [type=file]")[0]);
    all(".import-read")[0].onclick = () => this.readBox();
    this.#box.oninput = (event) => {
      this.hasUnreadText = this.#box.value.trim() !== "";
      if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) this.readBox();
    };
    all(".import-choose")[0].onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.read(picker.files[0]);
      // So that the same file can be chosen again once it is mended.
      picker.value = "";
    };
    for (const button of all("[data-step]")) button.onclick = () => this.#choose(this.#index + Number(button.dataset.step));
    this.#number.onchange = () => this.#choose(Math.trunc(Number(this.#number.value)) - 1);
    this.#takePastesAndDrops(leaveGame);
  }

  readBox() {
    return this.read(new Blob([this.#box.value.replace(LINK, "")]));
  }

  /** @param {Blob} input */
  read(input) {
    return this.#readings.run(async (wait) => {
      if (input.size > LARGEST_MEGABYTES * 1e6) report([text("custom.too_large", { most: LARGEST_MEGABYTES })]);
      else await this.#take(await wait(readPuzzles(input)).catch(() => undefined));
    });
  }

  /** @param {import("./checker.js").Reading} [reading] */
  async #take(reading) {
    if (!reading) return report([text("custom.not_read")]);

    const { puzzles, faults } = reading;
    const lines = faults.slice(0, MOST_FAULTS_LISTED).map(faultText);
    if (faults.length > lines.length) lines.push(text("custom.more_faults", { count: faults.length - lines.length }));
    if (puzzles.some(({ label }) => label.includes("\ufffd"))) lines.push(text("custom.not_utf8"));
    report(lines, puzzles.length > 0 && faults.length > 0);
    if (puzzles.length === 0) return;
    this.hasUnreadText = false;
    this.#puzzles = puzzles;
    await this.#choose(0);
    scrollTo(0, 0);
    all(".editor-play")[0]?.focus({ preventScroll: true });
  }

  /**
   * Stops describing the grid as one of the puzzles read, once it has become another.
   * @param {string} puzzle
   */
  notice(puzzle) {
    this.hasUnreadText = false;
    if (puzzle === this.#puzzles[this.#index]?.puzzle) return;
    this.#number.value = "";
    setText(".editor-batch-label", "");
    all(".editor-skipped").forEach((note) => (note.hidden = true));
  }

  /** @param {number} wanted */
  #choose(wanted) {
    const count = this.#puzzles.length;
    this.#index = Math.max(Math.min(wanted, count - 1), 0);
    const found = this.#puzzles[this.#index];
    Object.assign(this.#number, { value: this.#index + 1, max: count });
    all(".editor-batch").forEach((batch) => (batch.hidden = count < 2));
    setText(".editor-batch-count", text("custom.of_count", { count }));
    setText(".editor-batch-label", found.label || text("custom.from_line", { line: found.line }));
    for (const button of all("[data-step]")) {
      button.setAttribute("aria-disabled", String(!this.#puzzles[this.#index + Number(button.dataset.step)]));
    }
    return this.onChoice(found);
  }

  /** @param {() => void} leaveGame */
  #takePastesAndDrops(leaveGame) {
    /** @type {(event: Event, carried: DataTransfer | null) => void} */
    const take = (event, carried) => {
      const [file, typed] = [carried?.files[0], carried?.getData("text/plain")];
      const isForField = event.target instanceof Element && event.target.closest("input, textarea");
      if (file && event.type === "drop" && all(".custom-editing")[0].hidden) leaveGame();
      if (all(".custom-editing")[0].hidden || (typed ? isForField : !file)) return;
      event.preventDefault();
      // A spreadsheet copies its cells both as text and as a picture.
      if (typed) {
        this.#box.value = typed;
        this.readBox();
      } else if (file) this.read(file);
    };
    document.addEventListener("paste", (event) => take(event, event.clipboardData));
    document.addEventListener("drop", (event) => take(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }
}

/** @param {import("./checker.js").Reading["faults"][number]} fault */
function faultText({ line, fault, quoted }) {
  const cause = named("read_faults", fault, { count: quoted, character: quoted, name: quoted });
  return ["no-puzzle", "not-text"].includes(fault) ? cause : text("custom.at_line", { line, cause });
}

/**
 * Lists what could not be read. If some puzzles could, the view moves to the grid, so it is said there too.
 * @param {string[]} lines
 */
function report(lines, partly = false) {
  const [box] = all(".import-faults");
  box.replaceChildren(...[...new Set(lines)].map((line) => element("p", {}, line)));
  all(".editor-skipped").forEach((note) => (note.hidden = !partly || lines.length === 0));
  if (lines.length > 0 && !partly) box.scrollIntoView({ block: "nearest" });
}
