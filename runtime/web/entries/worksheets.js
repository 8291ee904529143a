// The worksheet pages: the maker, and the Print button of a ready pack.

import { startWorksheetMaker } from "../worksheets/maker.js";

const maker = document.querySelector(".maker");
if (maker instanceof HTMLElement) startWorksheetMaker(maker);

for (const button of document.querySelectorAll(".pack-print")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => print());
}
