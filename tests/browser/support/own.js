// Puzzles that come from outside the site, and the pages that take them.

import { expect } from "@playwright/test";
import { Game } from "./game.js";
import { puzzleNamed } from "./programs.js";

/** A generated puzzle as a stranger's would be: with no name but its givens. */
export function ownPuzzle(name) {
  const puzzle = puzzleNamed(name);
  return { ...puzzle, id: `own:${puzzle.puzzle}`, hash: `#${puzzle.puzzle.replaceAll(".", "0")}` };
}

/** Waits until the page plays this puzzle. */
export async function gameOf(page, puzzle) {
  await expect(page.locator(".game")).toHaveAttribute("data-game", puzzle.id);
  return new Game(page, puzzle);
}

export async function openEditor(page, address) {
  await page.goto(address);
  await expect(page.locator(".editor")).toBeVisible();
  return new Editor(page);
}

class Editor {
  constructor(page) {
    this.page = page;
    this.cells = page.locator(".editor td");
    this.verdict = page.locator(".editor-verdict");
    this.faults = page.locator(".import-faults p");
  }

  button(name) {
    return this.page.locator(".custom-editing").getByRole("button", { name, exact: true });
  }

  async type(text) {
    await this.cells.first().focus();
    await this.page.keyboard.type(text);
  }

  async paste(text) {
    await this.page.getByLabel("Puzzle as text").fill(text);
    await this.button("Read this text").click();
  }

  async choose(contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Choose a file").click();
    await (await chooser).setFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  expectDigits(givens) {
    const digits = () => this.cells.evaluateAll((cells) => cells.map((cell) => (!cell.children.length && cell.textContent) || ".").join(""));
    return expect.poll(digits).toBe(givens.padEnd(81, "."));
  }

  /** The places of the cells that have a class. */
  marked(name) {
    return this.cells.evaluateAll((cells, name) => cells.flatMap((cell, index) => (cell.classList.contains(name) ? [index] : [])), name);
  }
}
