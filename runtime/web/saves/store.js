// All saves, held in memory and written through to storage, so that play never depends on it.

import { isNewer, saveHeader } from "#wasm/game";
import { notify, withdraw } from "../shared/notices.js";
import { needsFrame, openFramedShelf } from "./frame.js";
import { openShelf } from "./shelf.js";

/** @type {Map<string, string>} */
const values = new Map();
/** @type {((key: string) => void)[]} */
const listeners = [];
/** @type {import("./shelf.js").Shelf} */
let shelf;
let lastTrouble = "";

/** Reads storage. The wasm must have started. */
export function openStore() {
  return new Promise((opened) => {
    shelf = (needsFrame ? openFramedShelf : openShelf)((news) => opened(hear(news)));
    document.addEventListener("visibilitychange", () => document.hidden || shelf.refresh());
  });
}

/** @param {import("./shelf.js").News} news */
function hear({ changes = [], trouble = /** @type {""} */ (lastTrouble) }) {
  for (const [key, value] of changes) values.set(key, value);
  // Later, because a refused write is heard of in the middle of the move that made it.
  if (listeners.length > 0) queueMicrotask(() => changes.forEach(([key]) => listeners.forEach((call) => call(key))));
  if (trouble === lastTrouble) return;
  withdraw(`storage_${lastTrouble}`);
  if (trouble) notify(`storage_${trouble}`);
  lastTrouble = trouble;
}

export const store = {
  /** @param {string} key */
  get: (key) => values.get(key) ?? "",

  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    values.set(key, value);
    shelf.write(key, value);
  },

  /** Each key that starts with `prefix`, less that prefix, with its value. */
  entries: (prefix = "") =>
    [...values].flatMap(([key, value]) => (value && key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [])),

  /** @param {string} key */
  setAside(key) {
    values.delete(key);
    shelf.setAside(key);
  },

  /**
   * Sets aside a value that cannot be read, and says so.
   * @param {string} key
   */
  reject(key) {
    notify(isNewer(store.get(key)) ? "save_newer" : "save_damaged");
    store.setAside(key);
  },

  /** @type {(key: string) => Record<string, any> | undefined} */
  getObject(key) {
    const object = objectIn(store.get(key));
    if (!object && store.get(key)) store.reject(key);
    return object;
  },

  /** @type {(key: string, object: object) => void} */
  setObject(key, object) {
    store.getObject(key);
    store.set(key, saveHeader() + JSON.stringify(object));
  },

  /** Whether writes are reaching storage. */
  isSaving: () => !lastTrouble,

  /** @param {(key: string) => void} listener Called for each key that another tab or an import changes. */
  onOutsideChange: (listener) => listeners.push(listener),

  /** @type {(key: string, value: string) => void} */
  import(key, value) {
    store.set(key, value);
    listeners.forEach((call) => call(key));
  },
};

/**
 * The object that {@link store.setObject} saved as this text.
 * @param {string} saved
 */
export function objectIn(saved) {
  const start = `${saveHeader()}{`;
  try {
    return saved.startsWith(start) ? JSON.parse(saved.slice(start.length - 1)) : undefined;
  } catch {
    return undefined;
  }
}
