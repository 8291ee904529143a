// How safe the saves are: the request for lasting storage, and what a home screen does to them.

import { button, element } from "../shared/dom.js";
import { text } from "../shared/strings.js";

/**
 * Firefox asks the player in turn, so the request is only ever made from this button.
 * @param {(words: string) => void} report
 */
export function lastingButton(report) {
  const ask = button(text("transfer.protect"), async () => {
    const granted = await navigator.storage.persist().catch(() => false);
    report(text(granted ? "transfer.protected" : "transfer.not_protected"));
  });
  // A page that is not served securely cannot ask.
  ask.hidden = !navigator.storage;
  return ask;
}

/** Only Safari has `standalone`, and it gives an installed app a storage of its own, which starts empty. */
export function homeScreenWarning() {
  if (!("standalone" in navigator)) return [];
  return [element("p", { class: "transfer-warning" }, text(navigator.standalone ? "transfer.in_app" : "transfer.before_app"))];
}
