// The catalog's meters: how much of each list the player has solved and started. It loads after the game.

import { started } from "../pages/start.js";
import { marks } from "../saves/records.js";
import { store } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { grouped, text } from "../shared/strings.js";
import { catalogName } from "../shared/tracks.js";

/** @param {Map<string, string>} states */
function drawMeters(states) {
  for (const meter of all("[data-progress]")) {
    const count = Number(meter.dataset.count);
    const listed = Array.from({ length: count }, (_, index) => states.get(catalogName(meter.dataset.progress ?? "", index + 1)));
    const [solved, started] = ["solved", "started"].map((state) => listed.filter((other) => other === state).length);
    meter.style.setProperty("--solved", String(solved / count));
    meter.style.setProperty("--started", String(started / count));
    const counts = { solved: grouped(solved), started: grouped(started), count };
    meter.textContent = text(started > 0 ? "catalog_progress.with_started" : "catalog_progress.solved", counts);
  }
}

// An owner's layout may leave the game out.
started?.then((works) => {
  if (!works) return;
  let pending = 0;
  // An import changes thousands of keys at once.
  store.onOutsideChange(() => {
    clearTimeout(pending);
    pending = setTimeout(() => drawMeters(marks()));
  });
  drawMeters(marks());
});
