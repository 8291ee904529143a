// Keeps the hash, which may name a puzzle, on the links to this page in the other languages.
// A page whose address does not name its puzzle has a hash that does in its history entry.
"use strict";

// No event tells of `replaceState`, so each link is brought up to date as it is reached for.
for (const type of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target instanceof Element && target.closest("a[data-same-page]");
    if (link instanceof HTMLAnchorElement) link.hash = history.state?.hash ?? location.hash;
  });
}
