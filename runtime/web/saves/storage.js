// This site's part of localStorage. Any access can throw, and another tab can write at any time.

import { topAddress } from "../shared/site.js";

/**
 * @typedef {object} SiteStorage
 * @property {(key: string, value: string) => void} write An empty value removes the key. Refused if another tab wrote it unseen.
 * @property {(key: string) => void} setAside Moves a value to a key that nothing writes to.
 * @property {() => void} refresh Catches up on changes missed while the page was asleep.
 */

/**
 * Values that changed in storage, `""` for one removed, and whether saving works.
 * @typedef {{ changes?: [string, string][], trouble?: "" | "blocked" | "full" }} News
 */

/** Sites on one origin share storage, so keys start with a hash of the site's folder. */
export function keyPrefix() {
  let hash = 0x811c9dc5;
  for (const character of new URL(topAddress("")).pathname) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return `sudoku:${(hash >>> 0).toString(36)}:`;
}

/**
 * @param {(news: News) => void} tell Called at once with all that is stored.
 * @returns {SiteStorage}
 */
export function openStorage(tell) {
  const prefix = keyPrefix();
  /** @type {Map<string, string>} What this tab last saw in storage. */
  const seen = new Map();
  /** @type {Map<string, string>} Writes that failed, and are tried again with the next. */
  const unsaved = new Map();
  /** @type {Set<string>} Keys whose value could not be set aside, so must stay as it is. */
  const locked = new Set();

  /** @param {Iterable<string>} keys */
  function reread(keys) {
    /** @type {[string, string][]} */
    const changes = [];
    for (const key of keys) {
      const value = localStorage.getItem(prefix + key) ?? "";
      if (value !== (seen.get(key) ?? "")) changes.push([key, value]);
      seen.set(key, value);
    }
    // What another tab saved is newer than what this one could not.
    changes.forEach(([key, value]) => value && unsaved.delete(key));
    return changes;
  }

  function refresh() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      tell({ changes: reread(new Set([...seen.keys(), ...ours.map((key) => key.slice(prefix.length))])) });
    } catch {
      tell({ trouble: "blocked" });
    }
  }

  /** @param {() => void} change */
  function attempt(change) {
    try {
      change();
      return true;
    } catch (error) {
      tell({ trouble: /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked" });
      return false;
    }
  }

  /** @type {(key: string, value: string) => void} */
  function put(key, value) {
    const changes = reread([key]);
    if (changes[0]?.[1]) return tell({ changes });
    if (value) localStorage.setItem(prefix + key, value);
    else localStorage.removeItem(prefix + key);
    seen.set(key, value);
    unsaved.delete(key);
  }

  addEventListener("storage", ({ key }) => {
    if (key === null) refresh();
    else if (key.startsWith(prefix)) tell({ changes: reread([key.slice(prefix.length)]) });
  });
  refresh();

  return {
    refresh,
    write(key, value) {
      if (locked.has(key)) return;
      unsaved.set(key, value);
      const caughtUp = attempt(() => [[key, value], ...unsaved].forEach(([key, value]) => unsaved.has(key) && put(key, value)));
      if (caughtUp && locked.size === 0) tell({ trouble: "" });
    },
    setAside(key) {
      const moved = attempt(() => {
        let copy = 1;
        while (localStorage.getItem(`${prefix}aside:${copy}:${key}`) !== null) copy++;
        localStorage.setItem(`${prefix}aside:${copy}:${key}`, localStorage.getItem(prefix + key) ?? "");
        localStorage.removeItem(prefix + key);
        seen.delete(key);
        unsaved.delete(key);
        tell({ changes: reread([`aside:${copy}:${key}`]) });
      });
      if (!moved) locked.add(key);
    },
  };
}
