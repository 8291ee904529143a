// Fetches and starts the sheet layout, once.

import { load, onDemand } from "../shared/load.js";

const withEngine = onDemand(async () => /** @type {typeof import("../entries/sheets.js")} */ (await load("sheets")).startSheets());

export const sheetEngine = () => withEngine((engine) => engine);
