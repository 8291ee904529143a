// The draft, kept in this browser: its settings in localStorage, which is written before a reload can
// come between, and its files in IndexedDB, which has room for them.

import { keyPrefix } from "../saves/storage.js";
import { namedFiles } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** Its number is the format's version, so another version's draft is never overwritten. */
const KEY = `book-1:${keyPrefix()}`;

/** @type {[string, Uint8Array][]} What the database is known to hold. */
let keptFiles = [];

/** @returns {Promise<Draft | undefined>} A file that the browser has lost is asked for again, beside its field. */
export async function keptDraft() {
  try {
    const { settings, opened } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (namedFiles(settings).length > 0) keptFiles = (await inDatabase("readonly", (files) => files.get("all")).catch(() => [])) ?? [];
    return { settings, opened: opened.toString(), files: new Map(keptFiles) };
  } catch {
    // Nothing is kept, or storage is refused.
    return undefined;
  }
}

/**
 * Rejects if the browser refuses any of it.
 * @param {Draft} draft
 */
export async function keep({ settings, opened, files }) {
  localStorage.setItem(KEY, JSON.stringify({ settings, opened }));
  const named = namedFiles(settings);
  const used = [...files].filter(([name]) => named.some((file) => file.name === name));
  const isKept = used.length === keptFiles.length && used.every(([name, bytes], at) => name === keptFiles[at][0] && bytes === keptFiles[at][1]);
  if (isKept) return;
  // Even after a failure, so that large files are not tried again at each key.
  keptFiles = used;
  await inDatabase("readwrite", (files) => files.put(used, "all"));
}

/** @param {() => void} listener Hears that another tab has changed the draft. */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => key === KEY && newValue && listener());
}

/** @type {(mode: IDBTransactionMode, ask: (files: IDBObjectStore) => IDBRequest) => Promise<any>} */
function inDatabase(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      const request = ask(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
