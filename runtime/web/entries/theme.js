// Runs before a page is painted, so that neither its theme nor its layout changes afterwards.

import { applyAppearance } from "../saves/appearance.js";
import { needsFrame, openFramedStorage } from "../saves/frame.js";
import { reloadWhenOutdated } from "../saves/outdated.js";
import { keyPrefix } from "../saves/storage.js";

document.documentElement.classList.add("scripted");

try {
  applyAppearance(localStorage.getItem(`${keyPrefix()}settings`) ?? "");
  reloadWhenOutdated();
} catch {
  // Storage is blocked, so the system's theme stands. The game tells the player.
}

if (needsFrame && parent === window) {
  openFramedStorage(({ changes }) => changes?.forEach(([key, value]) => key === "settings" && applyAppearance(value)));
}
