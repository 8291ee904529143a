// The page for own puzzles. Its address says which half shows: a game for 81 cells, and otherwise the editor.

import { store } from "../saves/store.js";
import { all, setText } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { linkTo } from "../shared/link.js";
import { notify, withdraw } from "../shared/notices.js";
import { hashIsAnchor, setPageTitle } from "../shared/page.js";
import { text } from "../shared/strings.js";
import { EMPTY_GRID, gridIn, hashOf } from "./address.js";
import { checkGrid } from "./checker.js";
import { Editor } from "./editor.js";
import { Importer } from "./importer.js";
import { drawList, isProper, listOpened, listUnfinished, ownId, unlistUnfinished } from "./list.js";
import { drawVerdict } from "./verdict.js";

/** As on a printed sheet. */
const LONGEST_TITLE = 100;

/** What any grid is while it is being typed. */
const UNFINISHED = ["no_givens", "ambiguous"];

export class CustomPage {
  /** The puzzle that was read last, whose label lasts while the grid is unchanged. */
  #found = { givens: "", label: "" };
  #editorTitle = document.title;
  /** What the editor held before its last change. */
  #draft = EMPTY_GRID;
  #checks = new Latest();

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.editor = new Editor(all(".editor")[0], () => this.#edited(), (slip, row) => this.#warn(slip, row));
    this.importer = new Importer((found) => this.#take(found), () => this.#backToEditor());
  }

  open() {
    const { game } = this;
    all(".editor-play")[0].onclick = () => this.#checkAndPlay();
    for (const button of all(".custom-edit")) button.onclick = () => this.#backToEditor(game.puzzle?.givens);
    for (const button of all(".custom-new")) button.onclick = () => this.#backToEditor();
    for (const button of all(".custom-share")) button.onclick = () => this.#share();
    addEventListener("hashchange", () => this.#followAddress());

    // Not written back: merely opening a link must leave a half-typed grid as it is.
    this.editor.givens = this.#draft = savedDraft();
    this.editor.draw();
    drawVerdict(this.editor.givens);
    this.#followAddress();
  }

  /** @param {import("./checker.js").Found} found */
  #take(found) {
    this.#replace(found.givens);
    this.#found = found;
    this.#check(true);
  }

  /**
   * Puts another grid in the editor. What was typed there goes on the list.
   * @param {string} givens
   */
  #replace(givens) {
    const left = this.editor.givens;
    this.editor.replace(givens);
    if (left === givens || left === this.#found.givens || !listUnfinished(left)) return;
    drawList();
    notify("draft_kept");
  }

  /** @type {(slip?: import("./editor.js").Slip, row?: number) => void} */
  #warn(slip, row) {
    ["short_row", "long_row", "past_end"].forEach(withdraw);
    if (slip) notify(slip, { row: String(row) });
  }

  #edited() {
    // Another tab may have saved a draft of its own since.
    if (savedDraft() !== this.#draft && listUnfinished(savedDraft())) drawList();
    // A grid from the list that is typed on lives on as the draft.
    const changes = [...this.#draft].filter((digit, cell) => digit !== this.editor.givens[cell]);
    if (changes.length === 1 && unlistUnfinished(this.#draft)) drawList();
    store.setObject("custom", { draft: (this.#draft = this.editor.givens) });
    withdraw("draft_kept");
    this.importer.notice(this.editor.givens);
    drawVerdict(this.editor.givens);
    this.#check(false);
  }

  /**
   * Checks the grid, and gives the verdict unless the grid has changed meanwhile.
   * @param {boolean} asked If not, the grid may be half typed, so several solutions are no news.
   */
  #check(asked) {
    const { editor } = this;
    withdraw("not_loaded");
    return this.#checks.run(async (wait) => {
      const verdict = await wait(checkGrid(editor.givens)).catch(() => void (asked && notify("not_loaded")));
      if (!verdict || (UNFINISHED.includes(verdict.kind) && !asked)) return undefined;
      editor.verdict = verdict;
      editor.draw();
      drawVerdict(editor.givens, verdict);
      return verdict;
    });
  }

  async #checkAndPlay() {
    if (this.importer.hasUnreadText) await this.importer.readBox();
    // If it is unread still, it holds no puzzle, and the importer has said why.
    if (this.importer.hasUnreadText) return;
    const verdict = await this.#check(true);
    if (verdict?.kind === "proper") location.hash = hashOf(this.editor.givens);
    else if (verdict) {
      this.editor.select(verdict.cell ?? verdict.cells[0] ?? this.editor.selected);
      this.editor.focus();
      all(".editor-verdict")[0]?.scrollIntoView({ block: "nearest" });
    }
  }

  #followAddress() {
    return this.game.requests.run((wait) => this.#showAddressed(wait));
  }

  /** @param {import("../shared/latest.js").Wait} wait */
  async #showAddressed(wait) {
    const { game } = this;
    const typed = location.hash.slice(1);
    withdraw("bad_grid");
    const isAnchor = hashIsAnchor();
    if (isAnchor && game.puzzle) return history.replaceState(null, "", hashOf(game.puzzle.givens));
    const givens = gridIn(typed);
    if (!givens) {
      if (typed && !isAnchor) notify("bad_grid");
      return this.#showEditor();
    }

    const verdict = await wait(checkGrid(givens)).catch(() => undefined);
    if (verdict?.kind === "proper") return this.#play(givens, verdict);
    // With no hash, the address changes again when the grid is mended and played.
    history.replaceState(null, "", location.href.split("#")[0]);
    this.#replace(givens);
    this.#showEditor();
    this.#check(true);
  }

  /** @type {(givens: string, verdict: import("./checker.js").Verdict) => void} */
  #play(givens, { rating, level, technique }) {
    const { game } = this;
    // It is on the list from now on, so the next visit can begin with an empty grid.
    if (givens === this.editor.givens) store.setObject("custom", {});
    const label = this.#found.givens === givens ? [...this.#found.label].slice(0, LONGEST_TITLE).join("") : "";
    const title = listOpened(givens, { rating, level }, label) || text("custom.untitled");
    const wasEditing = !all(".custom-editing")[0].hidden;
    this.#warn();
    showHalf("playing");
    setText(".custom-shared", text("custom.about_link"));
    game.play({ id: ownId(givens), givens, rating, level, technique, title, listed: {} });
    setPageTitle(title);
    if (!wasEditing) return;
    scrollTo(0, 0);
    game.board.cells[0].focus({ preventScroll: true });
  }

  #showEditor() {
    this.game.leave();
    showHalf("editing");
    document.title = this.#editorTitle;
    drawList();
  }

  /** @param {string} [givens] Without them, a half-typed grid is taken up again, and any other makes way for an empty one. */
  #backToEditor(givens = isProper(this.editor.givens) ? EMPTY_GRID : this.editor.givens) {
    this.game.requests.cancel();
    history.pushState(null, "", location.href.split("#")[0]);
    this.#replace(givens);
    this.#showEditor();
    this.editor.focus();
  }

  async #share() {
    const link = linkTo(`custom.html${hashOf(this.game.puzzle?.givens ?? EMPTY_GRID)}`);
    try {
      await navigator.clipboard.writeText(link);
      setText(".custom-shared", text("custom.copied"));
    } catch {
      setText(".custom-shared", text("custom.copy_this", { link }));
    }
  }
}

const savedDraft = () => gridIn(String(store.getObject("custom")?.draft)) ?? EMPTY_GRID;

/** @param {"editing" | "playing"} shown */
function showHalf(shown) {
  for (const half of ["editing", "playing"]) all(`.custom-${half}`).forEach((part) => (part.hidden = half !== shown));
}
