// Fetches and starts the sheet layout, once.

import { load } from "../shared/load.js";

/** @type {Promise<import("../entries/sheets.js").SheetEngine> | undefined} */
let starting;

/** After a failure, the next call tries again. */
export async function sheetEngine() {
  try {
    return await (starting ??= load("sheets").then((sheets) => sheets.startSheets()));
  } catch (error) {
    starting = undefined;
    throw error;
  }
}
