// The part of a dialog that exports, imports and protects the saves.

import { store } from "../saves/store.js";
import { exportedText, importFile } from "../saves/transfer.js";
import { button, element } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { text } from "../shared/strings.js";
import { askForChoices } from "./choice.js";
import { homeScreenWarning, lastingButton } from "./lasting.js";

/** @param {() => void} [onChange] Called when an import, or a choice after it, may have changed games. */
export function transferSection(onChange) {
  const report = element("p", { role: "status", class: "transfer-report" });
  const choices = element("div");
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const importer = button(text("transfer.import"), () => picker.click());
  /** @param {string} words */
  function say(words) {
    report.textContent = words;
    report.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} saved */
  function endChoices(saved) {
    onChange?.();
    importer.focus();
    say(text(saved ? "choice.done" : "choice.not_saved"));
  }

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const outcome = await importFile(file);
    picker.value = "";
    if ("refused" in outcome) return say(text(`transfer.${outcome.refused}`));
    choices.replaceChildren();
    onChange?.();
    say(importReport(outcome));
    if (outcome.rivals.length > 0) askForChoices(outcome.keeper, outcome.rivals, choices, endChoices);
  };
  const buttons = [button(text("transfer.export"), exportSaves), importer, lastingButton(say)];
  return [
    element("h3", {}, text("transfer.title")),
    element("p", {}, element("small", {}, text("transfer.note"))),
    ...homeScreenWarning(),
    element("div", { class: "button-row transfer-buttons" }, ...buttons, picker),
    report,
    choices,
  ];
}

function exportSaves() {
  download(new Blob([exportedText()], { type: "application/json" }), text("transfer.file_name"));
}

/** @param {import("../saves/transfer.js").Imported} imported */
function importReport({ counts }) {
  const others = ["parted", "solved_there", "solved_here", "unreadable"].filter((name) => counts[name] > 0);
  const sentences = ["imported", ...others, ...(store.isSaving() ? [] : ["not_saved"])];
  return sentences.map((name) => text(`transfer.${name}`, counts)).join(" ");
}
