// Loaded on demand: the choice of every kind and level, with the pictures and lines that the build puts before it.

export { showPicker } from "../picker/dialog.js";
export { drawLevelRow } from "../picker/level-row.js";
