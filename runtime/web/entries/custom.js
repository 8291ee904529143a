// The page for own puzzles. It loads after the game, and drives it.

import { CustomPage } from "../custom/page.js";
import { game, started } from "../pages/start.js";
import { shared } from "../shared/site.js";

// They are a table apart so that other pages need not load them.
Object.assign(shared.strings.notices, shared.strings.custom_notices);

started.then((works) => (works ? new CustomPage(game).open() : undefined));
