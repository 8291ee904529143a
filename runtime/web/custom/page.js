// The page for own puzzles. Its address says which half shows: a game for 81 cells, and otherwise the editor.

import { store } from "../saves/store.js";
import { all, setText } from "../shared/dom.js";
import { notify, withdraw } from "../shared/notices.js";
import { hashIsAnchor, setPageTitle } from "../shared/page.js";
import { text } from "../shared/strings.js";
import { EMPTY_GRID, gridIn, hashOf, linkTo } from "./address.js";
import { checkGrid } from "./checker.js";
import { Editor } from "./editor.js";
import { Importer } from "./importer.js";
import { drawShelf, ownId, shelve } from "./shelf.js";
import { drawVerdict } from "./verdict.js";

/** As on a printed sheet. */
const LONGEST_TITLE = 100;

/** What any grid is while it is being typed. */
const UNFINISHED = ["no_givens", "ambiguous"];

export class CustomPage {
  /** The puzzle that was read last, whose label lasts while the grid is unchanged. */
  #found = { givens: "", label: "" };
  #editorTitle = document.title;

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
    this.editor.givens = gridIn(String(store.getObject("custom")?.draft)) ?? EMPTY_GRID;
    this.editor.draw();
    drawVerdict(this.editor.givens);
    this.#followAddress();
  }

  /** @param {import("./checker.js").Found} found */
  #take(found) {
    this.#found = found;
    this.editor.replace(found.givens);
    this.#check(true);
  }

  /** @type {(slip?: import("./editor.js").Slip, row?: number) => void} */
  #warn(slip, row) {
    ["short_row", "long_row", "past_end"].forEach(withdraw);
    if (slip) notify(slip, { row: String(row) });
  }

  #edited() {
    store.setObject("custom", { draft: this.editor.givens });
    this.importer.notice(this.editor.givens);
    drawVerdict(this.editor.givens);
    this.#check(false);
  }

  /**
   * Checks the grid, and gives the verdict unless the grid has changed meanwhile.
   * @param {boolean} asked If not, the grid may be half typed, so several solutions are no news.
   */
  async #check(asked) {
    const { editor } = this;
    const { givens } = editor;
    withdraw("not_loaded");
    const verdict = await checkGrid(givens).catch(() => void (asked && notify("not_loaded")));
    if (!verdict || givens !== editor.givens || (UNFINISHED.includes(verdict.kind) && !asked)) return undefined;
    editor.verdict = verdict;
    editor.draw();
    drawVerdict(givens, verdict);
    return verdict;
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

  async #followAddress() {
    const { hash } = location;
    const { game } = this;
    const typed = hash.slice(1);
    withdraw("bad_grid");
    const isAnchor = hashIsAnchor();
    if (isAnchor && game.puzzle) return history.replaceState(null, "", hashOf(game.puzzle.givens));
    const givens = gridIn(typed);
    if (!givens) {
      if (typed && !isAnchor) notify("bad_grid");
      return this.#showEditor();
    }

    const verdict = await checkGrid(givens).catch(() => undefined);
    if (hash !== location.hash) return;
    if (verdict?.kind === "proper") return this.#play(givens, verdict);
    // With no hash, the address changes again when the grid is mended and played.
    history.replaceState(null, "", location.href.split("#")[0]);
    this.editor.replace(givens);
    this.#showEditor();
    this.#check(true);
  }

  /** @type {(givens: string, verdict: import("./checker.js").Verdict) => void} */
  #play(givens, { rating, level, technique }) {
    const { game } = this;
    // It is on the shelf from now on, so the next visit can begin with an empty grid.
    if (givens === this.editor.givens) store.setObject("custom", {});
    const label = this.#found.givens === givens ? [...this.#found.label].slice(0, LONGEST_TITLE).join("") : "";
    const title = shelve(givens, { rating, level }, label) || text("custom.untitled");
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
    drawShelf();
  }

  #backToEditor(givens = EMPTY_GRID) {
    history.pushState(null, "", location.href.split("#")[0]);
    this.editor.replace(givens);
    this.#showEditor();
    this.editor.focus();
  }

  async #share() {
    const link = linkTo(this.game.puzzle?.givens ?? EMPTY_GRID);
    try {
      await navigator.clipboard.writeText(link);
      setText(".custom-shared", text("custom.copied"));
    } catch {
      setText(".custom-shared", text("custom.copy_this", { link }));
    }
  }
}

/** @param {"editing" | "playing"} shown */
function showHalf(shown) {
  for (const half of ["editing", "playing"]) all(`.custom-${half}`).forEach((part) => (part.hidden = half !== shown));
}
