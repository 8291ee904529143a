// The page for own puzzles. It loads after the game, and drives it.

import { CustomPage } from "../custom/page.js";
import { shared } from "../shared/site.js";

// They are a table apart so that other pages need not load them.
Object.assign(shared.strings.notices, shared.strings.custom_notices);

shared.game.internals.then((/** @type {import("./game.js").Internals | undefined} */ internals) => {
  if (internals) new CustomPage(internals).open();
});
