// Export and import, through the settings of a game.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** Imports a file with these contents, and returns what the page says it did. `choose` gets the dialog afterwards. */
export const importText = (game, contents, choose) =>
  game.inSettings(async (dialog) => {
    const chooser = game.page.waitForEvent("filechooser");
    await dialog.getByRole("button", { name: "Import" }).click();
    await (await chooser).setFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(contents) });
    await expect(dialog.getByRole("status")).not.toBeEmpty();
    const report = await dialog.getByRole("status").textContent();
    await choose?.(dialog);
    return report;
  });

export const exportText = (game) =>
  game.inSettings(async (dialog) => {
    const download = game.page.waitForEvent("download");
    await dialog.getByRole("button", { name: "Export" }).click();
    return readFileSync(await (await download).path(), "utf8");
  });

/** These saves as they are written today: a game keeps its text, under the current version. */
export const rewritten = (saves) =>
  Object.fromEntries(Object.entries(saves).map(([key, value]) => [key, key.startsWith("game:") ? value.replace(/^\d+/, "4") : value]));
