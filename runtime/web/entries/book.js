// The book maker's page.

import { startBookMaker } from "../book/maker.js";

const maker = document.querySelector(".book-maker");
if (maker instanceof HTMLElement) void startBookMaker(maker);
