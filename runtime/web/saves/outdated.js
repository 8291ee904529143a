// A new service worker tells each open page its version of saves. `offline/tabs.js` is its side.

export function reloadWhenOutdated() {
  navigator.serviceWorker?.addEventListener("message", ({ data, ports: [reply] }) => {
    // Another script of the site's origin may use messages too.
    if (!data?.saves) return;
    reply.postMessage("heard");
    // Read now, since this runs before the data script does. A page with no game has no saves to meet.
    const { game, site } = /** @type {any} */ (globalThis).sudokuPress ?? {};
    if (game && data.saves > site.saves) location.reload();
  });
}
