// Over file://, Firefox gives each page a storage of its own. So there, every page
// uses the storage of one hidden page, store.html, and reaches it by messages.

import { element } from "../shared/dom.js";
import { topAddress } from "../shared/site.js";

const PATIENCE_MS = 5000;

export const needsFrame = location.protocol === "file:" && navigator.userAgent.includes("Gecko/");

/** @type {typeof import("./storage.js").openStorage} */
export function openFramedStorage(tell) {
  const frame = element("iframe", { src: topAddress("store.html"), hidden: "" });
  const giveUp = setTimeout(() => {
    frame.remove();
    tell({ trouble: "blocked" });
  }, PATIENCE_MS);
  addEventListener("message", ({ source, data }) => {
    if (!source || source !== frame.contentWindow) return;
    clearTimeout(giveUp);
    tell(data);
  });
  document.documentElement.append(frame);

  /** @type {(method: string) => (...values: string[]) => void} */
  const forward =
    (method) =>
    (...values) =>
      frame.contentWindow?.postMessage({ method, values }, "*");
  return { write: forward("write"), setAside: forward("setAside"), refresh: forward("refresh") };
}
