// The script of store.html: lends its storage to the page that frames it. See saves/frame.js.

import { openStorage } from "../saves/storage.js";

// On a host, any other site could frame this page, and no page of this one needs to.
if (location.protocol === "file:" && parent !== window) {
  /** @type {Record<string, (...values: string[]) => void>} */
  const storage = openStorage((news) => parent.postMessage(news, "*"));
  addEventListener("message", ({ source, data }) => source === parent && storage[data.method](...data.values));
}
