// The settings, with export and import.

import { changeSettings, settings } from "../../saves/settings.js";
import { store } from "../../saves/store.js";
import { exportedText, importFile } from "../../saves/transfer.js";
import { button, element } from "../../shared/dom.js";
import { text } from "../../shared/strings.js";
import { showDialog } from "./dialog.js";

const SWITCHES = /** @type {const} */ (["highlight_mistakes", "show_timer", "sound", "letter_keys"]);
const THEMES = ["auto", "light", "dark"];

/** @param {import("../game.js").Game} game */
export function showSettings(game) {
  const theme = element("fieldset", { class: "setting" }, element("legend", {}, text("settings.theme")));
  theme.append(element("div", { class: "segmented" }, ...THEMES.map(themeChoice)));
  showDialog(game, text("settings.title"), ...SWITCHES.map(settingSwitch), theme, ...transferSection());
}

/** @param {typeof SWITCHES[number]} name */
function settingSwitch(name) {
  const box = element("input", { type: "checkbox", class: "switch" });
  box.checked = settings[name];
  box.onchange = () => changeSettings({ [name]: box.checked });
  const words = element("span", {}, text(`settings.${name}`), " ", element("small", {}, text(`settings.${name}_note`)));
  return element("label", { class: "setting" }, words, box);
}

/** @param {string} theme */
function themeChoice(theme) {
  const radio = element("input", { type: "radio", name: "theme" });
  radio.checked = settings.theme === theme;
  radio.onchange = () => changeSettings({ theme });
  return element("label", {}, radio, text(`settings.theme_${theme}`));
}

function transferSection() {
  const report = element("p", { role: "status", class: "transfer-report" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) report.textContent = importReport(await importFile(file));
    picker.value = "";
  };
  const buttons = [button(text("transfer.export"), download), button(text("transfer.import"), () => picker.click())];
  return [
    element("h3", {}, text("transfer.title")),
    element("p", {}, element("small", {}, text("transfer.note"))),
    element("div", { class: "button-row" }, ...buttons, picker),
    report,
  ];
}

function download() {
  const href = URL.createObjectURL(new Blob([exportedText()], { type: "application/json" }));
  element("a", { href, download: text("transfer.file_name") }).click();
}

/** @param {Awaited<ReturnType<typeof importFile>>} outcome */
function importReport(outcome) {
  if ("refused" in outcome) return text(`transfer.${outcome.refused}`);
  const sentences = [
    text("transfer.imported", outcome),
    outcome.unreadable && text("transfer.unreadable", outcome),
    !store.isSaving() && text("transfer.not_saved"),
  ];
  return sentences.filter(Boolean).join(" ");
}
