// `serve`, as an owner sees it: the open page follows every edit.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "./support/fixtures.js";
import { openGame } from "./support/game.js";
import { binary } from "./support/programs.js";
import { scratchFolder } from "./support/sites.js";

test("an edit reloads the page, an error shows in it, and the game outlives both", async ({ page }) => {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, "content"));
  const flags = ["--port", "0", "--catalog", "2", "--base-url", "https://example.org/club/"];
  const server = spawn(binary(), ["serve", ...flags], { cwd: folder });
  try {
    const root = await new Promise((found) => {
      createInterface(server.stderr).on("line", (line) => line.startsWith("Serving") && found(line.split(" ")[1]));
    });
    expect(root).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/club\/$/);
    const game = await openGame(page, root);
    await game.enter(game.empty[0]);

    writeFileSync(path.join(folder, "sudoku-press.toml"), 'titel = "Club"');
    await expect(page.locator("pre")).toContainText("sudoku-press.toml:1:1: unknown setting `titel`");
    writeFileSync(path.join(folder, "sudoku-press.toml"), 'title = "Chess club"');
    await expect(page.locator(".site-title")).toHaveText("Chess club");
    writeFileSync(path.join(folder, "content/index.md"), "## Tuesdays at six");
    await expect(page.getByRole("heading", { name: "Tuesdays at six" })).toBeVisible();
    await expect(game.cell(game.empty[0])).toHaveText(String(game.answer(game.empty[0])));
  } finally {
    server.kill();
  }
});
