// Serves a press with a script that loads on demand.

import { load } from "./load.js";
import { notify, withdraw } from "./notices.js";

/**
 * Hands the exports of `web/entries/NAME.js` to `use`. If either fails, it tells the player and gives nothing.
 * @template Result
 * @param {string} name
 * @param {(script: any) => Result | Promise<Result>} use
 */
export function withScript(name, use) {
  withdraw("not_loaded");
  return load(name).then(use).catch(() => void notify("not_loaded"));
}
