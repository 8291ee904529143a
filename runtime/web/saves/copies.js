// A puzzle has one game in play. Any other copy of it waits under an `aside:` key, until the player takes it up or discards it.

import { isStarted } from "./records.js";
import { store } from "./store.js";

/** @typedef {import("../entries/variants.js").Variants} Keeper What work on saved games needs: the wasm that reads every kind. */

/** @typedef {{ key: string, id: string, saved: string }} SavedGame */

const ASIDE = /^aside:\d+:/;

/** @param {string} key */
export const originalKey = (key) => key.replace(ASIDE, "");

/** @param {string} key */
export const isCopy = (key) => ASIDE.test(key);

/** @type {() => SavedGame[]} Every game with a move in it, and every copy. */
export const startedGames = () =>
  store.entries().flatMap(([key, saved]) => {
    const [, id] = /^game:(.*)$/s.exec(originalKey(key)) ?? [];
    return id !== undefined && isStarted(saved) ? [{ key, id, saved }] : [];
  });

/** @type {(key: string) => string[][]} The key and value of all that was set aside from `key`. */
export const copiesOf = (key) => store.entries().filter(([other]) => isCopy(other) && originalKey(other) === key);

/** @type {(key: string, value: string) => string} Returns where it is kept. */
export function keepCopy(key, value) {
  let number = 1;
  while (store.get(`aside:${number}:${key}`)) number++;
  store.set(`aside:${number}:${key}`, value);
  return `aside:${number}:${key}`;
}

/**
 * Removes each copy of a game that has nothing which the game in play, or another copy, lacks.
 * @param {Keeper} keeper
 */
export function dropOutdatedCopies({ holds, withGameOf }) {
  /** @type {Map<string, SavedGame[]>} By puzzle. */
  const kept = new Map();
  for (const copy of startedGames().filter(({ key }) => isCopy(key))) {
    const others = kept.get(copy.id) ?? [];
    const game = store.get(`game:${copy.id}`);
    // A copy is weighed as it would be taken up: with the puzzle's result beside it.
    const [inPlay, taken] = [{ saved: game }, { ...copy, saved: withGameOf(game, copy.saved) ?? copy.saved }];
    const isOutdated = [inPlay, ...others].some(({ saved }) => holds(saved, taken.saved));
    const outdated = isOutdated ? [taken] : others.filter(({ saved }) => holds(taken.saved, saved));
    // Storage that is full may lack the later game.
    if (store.isSaving()) outdated.forEach(({ key }) => store.set(key, ""));
    kept.set(copy.id, [...others, taken].filter((game) => !outdated.includes(game)));
  }
}

/**
 * Makes `chosen` a puzzle's game, and keeps the one that it replaces as a copy. Returns whether that could be saved.
 * @param {Keeper} keeper
 * @param {SavedGame} chosen A copy, or a record that has only a result.
 */
export function changeTo({ withGameOf }, chosen) {
  const key = `game:${chosen.id}`;
  if (withGameOf(store.get(key), "") === undefined) store.reject(key);
  if (store.newer.has(key)) return false;
  const ours = store.get(key);
  // In this order, storage that fills up on the way still holds both games.
  const copy = isStarted(ours) && keepCopy(key, ours);
  if (!store.isSaving()) {
    if (copy) store.set(copy, "");
    return false;
  }
  store.import(key, withGameOf(ours, chosen.saved) ?? ours);
  if (store.isSaving() && isCopy(chosen.key)) store.set(chosen.key, "");
  return store.isSaving();
}

/** @type {(keeper: Keeper, game: SavedGame) => void} A puzzle keeps its solved mark and its times. */
export function discard({ withGameOf }, { key, id }) {
  if (isCopy(key)) return store.set(key, "");
  store.import(key, withGameOf(store.get(key), "") ?? store.get(key));
  store.set(`played:${id}`, "");
}
