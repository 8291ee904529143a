// Export and import, through the settings of a game.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** Imports a file with these contents, and returns what the page says it did. */
export const importText = (game, contents) =>
  game.inSettings(async (dialog) => {
    const chooser = game.page.waitForEvent("filechooser");
    await dialog.getByRole("button", { name: "Import" }).click();
    await (await chooser).setFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(contents) });
    await expect(dialog.getByRole("status")).not.toBeEmpty();
    return dialog.getByRole("status").textContent();
  });

export const exportText = (game) =>
  game.inSettings(async (dialog) => {
    const download = game.page.waitForEvent("download");
    await dialog.getByRole("button", { name: "Export" }).click();
    return readFileSync(await (await download).path(), "utf8");
  });
