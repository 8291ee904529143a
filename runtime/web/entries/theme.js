// Runs before a page is painted, so that neither its theme nor its layout changes afterwards.

import { needsFrame, openFramedShelf } from "../saves/frame.js";
import { keyPrefix } from "../saves/shelf.js";

const html = document.documentElement;
html.classList.add("scripted");

/** @param {string | null} settings */
function applyTheme(settings) {
  html.dataset.theme = /"theme":"(light|dark)"/.exec(settings ?? "")?.[1] ?? "auto";
}

try {
  applyTheme(localStorage.getItem(`${keyPrefix()}settings`));
} catch {
  // Storage is blocked, so the system's theme stands. The game tells the player.
}

if (needsFrame && parent === window) {
  openFramedShelf(({ changes }) => changes?.forEach(([key, value]) => key === "settings" && applyTheme(value)));
}
