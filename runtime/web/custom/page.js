// The page for own puzzles. Its address says which half shows: a game for a puzzle, and otherwise the editor.

import { store } from "../saves/store.js";
import { all, setText } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { linkTo } from "../shared/link.js";
import { notify, withdraw } from "../shared/notices.js";
import { hashIsAnchor, setPageTitle } from "../shared/page.js";
import { text } from "../shared/strings.js";
import { EMPTY_GRID, hashOf, partsOf, puzzleIn, puzzleOf } from "./address.js";
import { checkPuzzle } from "./checker.js";
import { EMPTY_DRAFT, draftOf, textOf } from "./draft.js";
import { Editor } from "./editor.js";
import { Importer } from "./importer.js";
import { drawList, isProper, listOpened, listUnfinished, ownId, unlistUnfinished } from "./list.js";
import { drawVerdict, ratingOf } from "./verdict.js";

/** As on a printed sheet. */
const LONGEST_TITLE = 100;

/** What any grid is while it is being typed. */
const UNFINISHED = ["no_givens", "ambiguous", "regions_left", "undecided"];

/** A check with rules can take a second, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

export class CustomPage {
  /** The puzzle that was read last, whose label lasts while it is unchanged. */
  #found = { puzzle: "", label: "" };
  #editorTitle = document.title;
  /** What the editor held before its last change. */
  #draft = EMPTY_GRID;
  /** The warning that is showing. */
  #slip = "";
  #checks = new Latest();
  #replacements = new Latest();

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.editor = new Editor(all(".editor")[0], (isEdit) => this.#edited(isEdit), (slip, values) => this.#warn(slip, values));
    this.importer = new Importer((found) => this.#take(found), () => this.#backToEditor());
  }

  async open() {
    const { editor } = this;
    all(".editor-play")[0].onclick = () => this.#checkAndPlay();
    for (const select of all(".editor-size")) select.onchange = () => this.#replace(puzzleOf("", /** @type {HTMLSelectElement} */ (select).value));
    for (const button of all(".custom-edit")) button.onclick = () => this.#backToEditor(this.#played);
    for (const button of all(".custom-new")) button.onclick = () => this.#backToEditor();
    for (const button of all(".custom-share")) button.onclick = () => this.#share();
    addEventListener("hashchange", () => this.#followAddress());

    // Not written back: merely opening a link must leave a half-typed grid as it is.
    editor.draft = (await draftOf(savedDraft()).catch(() => notify("not_loaded"))) ?? EMPTY_DRAFT;
    this.#draft = editor.puzzle;
    editor.draw();
    drawVerdict(editor.draft);
    this.#followAddress();
  }

  get #played() {
    return puzzleOf(this.game.puzzle?.givens ?? EMPTY_GRID, this.game.puzzle?.rules);
  }

  /** @param {import("./checker.js").Found} found */
  async #take(found) {
    if (!(await this.#replace(found.puzzle))) return;
    this.#found = { ...found, puzzle: this.editor.puzzle };
    this.#check(true);
  }

  /**
   * Puts another puzzle in the editor, and says whether it could. What was typed there goes on the list.
   * @param {string} puzzle
   */
  #replace(puzzle) {
    const { editor } = this;
    return this.#replacements.run(async (wait) => {
      const draft = await wait(draftOf(puzzle)).catch(() => notify("not_loaded"));
      if (!draft) return editor.draw();
      const left = editor.puzzle;
      editor.replace(draft);
      if (left !== editor.puzzle && left !== this.#found.puzzle && listUnfinished(left)) {
        drawList();
        notify("draft_kept");
      }
      return true;
    });
  }

  /** @type {import("./editor.js").Warn} */
  #warn(slip = "", values) {
    withdraw(this.#slip);
    if ((this.#slip = slip)) notify(slip, values);
  }

  /** @param {boolean} isEdit It is the same puzzle, typed or drawn on. */
  #edited(isEdit) {
    const { puzzle, draft } = this.editor;
    // Another tab may have saved a draft of its own since.
    if (savedDraft() !== this.#draft && listUnfinished(savedDraft())) drawList();
    // A grid from the list that is typed or drawn on lives on as the draft.
    if (isEdit && unlistUnfinished(this.#draft)) drawList();
    store.setObject("custom", { draft: (this.#draft = puzzle) });
    withdraw("draft_kept");
    this.importer.notice(puzzle);
    drawVerdict(draft);
    this.#check(false);
  }

  /**
   * Checks the puzzle, and gives the verdict unless it has changed meanwhile.
   * @param {boolean} asked If not, the grid may be half typed, so several solutions are no news.
   */
  #check(asked) {
    const { editor } = this;
    withdraw("not_loaded");
    return this.#checks.run(async (wait) => {
      if (!asked && editor.draft.sketch) await wait(new Promise((resume) => setTimeout(resume, PAUSE_MS)));
      const verdict = await wait(checkPuzzle(editor.puzzle)).catch(() => void (asked && notify("not_loaded")));
      if (!verdict || (UNFINISHED.includes(verdict.kind) && !asked)) return undefined;
      editor.verdict = verdict;
      editor.draw();
      drawVerdict(editor.draft, verdict);
      return verdict;
    });
  }

  async #checkAndPlay() {
    const { editor, importer } = this;
    if (importer.hasUnreadText) await importer.readBox();
    // If it is unread still, it holds no puzzle, and the importer has said why.
    if (importer.hasUnreadText) return;
    editor.pen.putDown();
    await editor.pen.settled();
    const verdict = await this.#check(true);
    if (verdict?.kind === "proper") location.hash = hashOf(editor.puzzle);
    else if (verdict) {
      editor.select(verdict.cell ?? verdict.cells[0] ?? editor.selected);
      editor.focus();
      all(".editor-verdict")[0]?.scrollIntoView({ block: "nearest" });
    }
  }

  #followAddress() {
    return this.game.requests.run((wait) => this.#showAddressed(wait));
  }

  /** @param {import("../shared/latest.js").Wait} wait */
  async #showAddressed(wait) {
    const typed = location.hash.slice(1);
    withdraw("bad_grid");
    const isAnchor = hashIsAnchor();
    if (isAnchor && this.game.puzzle) return history.replaceState(null, "", hashOf(this.#played));
    const puzzle = puzzleIn(typed);
    const draft = puzzle ? await wait(draftOf(puzzle)).catch(() => null) : undefined;
    if (!draft) {
      if (typed && !isAnchor) notify(draft === null ? "not_loaded" : "bad_grid");
      return this.#showEditor();
    }

    const verdict = await wait(checkPuzzle(textOf(draft))).catch(() => undefined);
    if (verdict?.kind === "proper") return this.#play(textOf(draft), verdict);
    // With no hash, the address changes again when the grid is mended and played.
    history.replaceState(null, "", location.href.split("#")[0]);
    await wait(this.#replace(textOf(draft)));
    this.#showEditor();
    this.#check(true);
  }

  /** @type {(puzzle: string, verdict: import("./checker.js").Verdict) => Promise<void>} */
  async #play(puzzle, verdict) {
    const { game } = this;
    // It is on the list from now on, so the next visit can begin with an empty grid.
    if (puzzle === this.editor.puzzle) store.setObject("custom", {});
    const label = this.#found.puzzle === puzzle ? [...this.#found.label].slice(0, LONGEST_TITLE).join("") : "";
    const title = listOpened(puzzle, ratingOf(verdict), label) || text("custom.untitled");
    const wasEditing = !all(".custom-editing")[0].hidden;
    this.#warn();
    showHalf("playing");
    setText(".custom-shared", text("custom.about_link"));
    setPageTitle(title);
    if (wasEditing) scrollTo(0, 0);
    const isPlaying = await game.play({ id: ownId(puzzle), ...partsOf(puzzle), ...ratingOf(verdict), title, listed: {} });
    if (isPlaying && wasEditing) game.board.cells[0].focus({ preventScroll: true });
  }

  #showEditor() {
    this.game.leave();
    showHalf("editing");
    document.title = this.#editorTitle;
    drawList();
  }

  /** @param {string} [puzzle] Without it, a half-typed grid is taken up again, and any other makes way for an empty one. */
  async #backToEditor(puzzle = isProper(this.editor.puzzle) ? EMPTY_GRID : this.editor.puzzle) {
    this.game.requests.cancel();
    history.pushState(null, "", location.href.split("#")[0]);
    this.#showEditor();
    await this.#replace(puzzle);
    this.editor.focus();
  }

  async #share() {
    const link = linkTo(`custom.html${hashOf(this.#played)}`);
    try {
      await navigator.clipboard.writeText(link);
      setText(".custom-shared", text("custom.copied"));
    } catch {
      setText(".custom-shared", text("custom.copy_this", { link }));
    }
  }
}

const savedDraft = () => puzzleIn(String(store.getObject("custom")?.draft)) ?? EMPTY_GRID;

/** @param {"editing" | "playing"} shown */
function showHalf(shown) {
  for (const half of ["editing", "playing"]) all(`.custom-${half}`).forEach((part) => (part.hidden = half !== shown));
}
