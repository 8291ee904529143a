// The worksheet pages: the maker, and the Print button of a ready pack.

import { startWorksheetMaker } from "../worksheets/maker.js";

const maker = document.querySelector(".maker");
if (maker instanceof HTMLElement) startWorksheetMaker(maker);

document.querySelector(".pack-print")?.addEventListener("click", () => print());
