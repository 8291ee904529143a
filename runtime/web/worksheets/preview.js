// Turns pages into elements, a little at a time so that the form stays usable.

const SLICE_MILLISECONDS = 12;

/**
 * @param {Iterable<{ svg: string, holdsKeys: boolean, holdsGrids: boolean }>} pages
 * @param {AbortSignal} signal
 */
export async function drawPages(pages, signal) {
  const leaves = document.createDocumentFragment();
  const counts = { puzzles: 0, keys: 0, rules: 0 };
  let sliceStart = performance.now();
  for (const { svg, holdsKeys, holdsGrids } of pages) {
    const leaf = leaves.appendChild(document.createElement("div"));
    leaf.className = "leaf";
    // A browser would send the pupils' names away to have them translated.
    leaf.translate = false;
    leaf.innerHTML = svg;
    counts[holdsKeys ? "keys" : holdsGrids ? "puzzles" : "rules"]++;
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      sliceStart = performance.now();
    }
  }
  return { leaves, counts };
}
