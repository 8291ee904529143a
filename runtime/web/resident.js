// What exists once in a page, in the game's script: the saves, the notices and the game itself.
//
// Any other script imports these from their own files, as usual. Bundled in, they would be second, empty
// copies, so scripts/bundle.js links each import of a file that is named here to the game's script.

export { game, started } from "./pages/start.js";
export { withWayBack } from "./pages/way-back.js";
export { isStarted, marks, trackIn, trackStatistics } from "./saves/records.js";
export { changeSettings, settings } from "./saves/settings.js";
export { objectIn, objectText, store } from "./saves/store.js";
export { announce, notify, withdraw } from "./shared/notices.js";
export { loadVariants } from "./shared/variants.js";
