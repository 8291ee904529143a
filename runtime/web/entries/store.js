// The script of store.html: lends its storage to the page that frames it. See saves/frame.js.

import { openShelf } from "../saves/shelf.js";

// On a host, any other site could frame this page, and no page of this one needs to.
if (location.protocol === "file:" && parent !== window) {
  /** @type {Record<string, (...values: string[]) => void>} */
  const shelf = openShelf((news) => parent.postMessage(news, "*"));
  addEventListener("message", ({ source, data }) => source === parent && shelf[data.method](...data.values));
}
