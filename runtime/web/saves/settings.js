// The player's settings.

import { applyAppearance } from "./appearance.js";
import { store } from "./store.js";

const DEFAULTS = {
  theme: "auto",
  highlight_mistakes: true,
  show_timer: true,
  sound: true,
  letter_keys: true,
  fast_input: false,
  pictures: false,
  letters: false,
  more_tools: false,
  hide_technique: false,
  large_digits: false,
  tint_cages: false,
};

export const settings = { ...DEFAULTS };

/** @type {() => void} */
let onChange;

/** @param {() => void} listener Called when a setting changes, here or in another tab. */
export function openSettings(listener) {
  onChange = listener;
  store.onOutsideChange((key) => key === "settings" && read());
  read();
}

/** @param {Partial<typeof DEFAULTS>} changed */
export function changeSettings(changed) {
  store.setObject("settings", { ...store.getObject("settings"), ...changed });
  read();
}

function read() {
  const saved = store.getObject("settings") ?? {};
  for (const [name, standard] of Object.entries(DEFAULTS)) {
    Object.assign(settings, { [name]: typeof saved[name] === typeof standard ? saved[name] : standard });
  }
  applyAppearance(JSON.stringify(settings));
  onChange();
}
