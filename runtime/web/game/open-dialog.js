// The game's side of its dialogs, which load when the first is asked for.

import { withScript } from "../shared/with-script.js";

/** @type {(game: import("./game.js").Game, name: import("../entries/dialogs.js").DialogName) => Promise<void>} */
export const openDialog = (game, name) => withScript("dialogs", (dialogs) => dialogs.show(game, name));
