// Starts the service worker, which keeps the site for playing offline.

import { topAddress } from "../shared/site.js";

async function install() {
  await navigator.serviceWorker.register(topAddress("service-worker.js"));
  await navigator.serviceWorker.ready;
  document.getElementById("offline-ready")?.removeAttribute("hidden");
}

/** On the offline page, links to the page that the visitor wanted. */
function offerRetry() {
  const [link, wanted] = [document.getElementById("offline-retry"), new URLSearchParams(location.search).get("wanted")];
  if (!link || !wanted) return;
  // Joined as text, so that no address can lead to another site.
  link.setAttribute("href", topAddress("") + wanted);
  link.hidden = false;
}

offerRetry();

// A folder on disk is offline already, and browsers refuse it a worker.
if ("serviceWorker" in navigator && location.protocol !== "file:") {
  // After the page has loaded, so that the game never waits for it. If the
  // browser says no, as in some private windows, the site still works online.
  addEventListener("load", () => install().catch(() => {}));
}
