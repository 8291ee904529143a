// The settings, with export and import.

import { changeSettings, settings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { element } from "../shared/dom.js";
import { text } from "../shared/strings.js";
import { showDialog } from "./dialog.js";
import { transferSection } from "./transfer.js";

const SWITCHES = /** @type {const} */ (["highlight_mistakes", "show_timer", "sound", "letter_keys", "more_tools", "hide_technique", "large_digits", "tint_cages"]);
const THEMES = ["auto", "light", "dark"];

/** @param {import("../game/game.js").Game} game */
export function showSettings(game) {
  const theme = element("fieldset", { class: "setting" }, element("legend", {}, text("settings.theme")));
  theme.append(element("div", { class: "segmented" }, ...THEMES.map(themeChoice)));
  const switches = SWITCHES.filter((name) => name !== "tint_cages" || game.root.hasAttribute("data-caged")).map(settingSwitch);
  const drawChoices = () => {
    for (const input of dialog.querySelectorAll(".setting input")) {
      const { name, value } = /** @type {HTMLInputElement} */ (input);
      const chosen = settings[/** @type {keyof settings} */ (name)];
      Object.assign(input, { checked: chosen === true || chosen === value });
    }
  };
  const dialog = showDialog(game, text("settings.title"), ...switches, theme, ...transferSection());
  drawChoices();
  // An import or another tab may change them while the dialog is open.
  dialog.addEventListener("close", store.onOutsideChange(drawChoices));
}

/** @type {(name: typeof SWITCHES[number]) => HTMLElement} */
function settingSwitch(name) {
  const box = element("input", { type: "checkbox", class: "switch", name });
  box.onchange = () => changeSettings({ [name]: box.checked });
  const words = element("span", {}, text(`settings.${name}`), " ", element("small", {}, text(`settings.${name}_note`)));
  return element("label", { class: "setting" }, words, box);
}

/** @type {(theme: string) => HTMLElement} */
function themeChoice(theme) {
  const radio = element("input", { type: "radio", name: "theme", value: theme });
  radio.onchange = () => changeSettings({ theme });
  return element("label", {}, radio, text(`settings.theme_${theme}`));
}
