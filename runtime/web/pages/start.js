// Starts the wasm, the saves and, where the page has one, the game.

import init from "#wasm/game";
import packed from "#wasm-bytes/game";
import { actionsOf, connectPointer } from "../game/actions.js";
import { guardDoubleTaps } from "../game/double-tap.js";
import { Game } from "../game/game.js";
import { connectKeys } from "../game/keys.js";
import { connectPrinting } from "../print/connect.js";
import { openSettings } from "../saves/settings.js";
import { openStore } from "../saves/store.js";
import { all } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { startWasm } from "../shared/wasm.js";
import { connectMarks } from "./marks.js";
import { connectWayBack } from "./way-back.js";

const [root] = all(".game");

/** A page that only lists puzzles has none. */
export const game = root && new Game(root);
if (game) connectPrinting(game);

/** Resolves to whether the wasm started. Only then are there saves, and a game that can be played. */
export const started = start();

async function start() {
  try {
    await startWasm(init, packed);
  } catch {
    if (game) {
      root.dataset.state = "still";
      notify("no_wasm");
    }
    return false;
  }
  await openStore();
  connectMarks();
  if (game) {
    const actions = actionsOf(game);
    openSettings(() => game.draw());
    connectPointer(game, actions);
    connectKeys(game, actions);
    guardDoubleTaps();
    connectWayBack(game);
    game.start();
  }
  return true;
}
