// The practice page: opens the game at the position that the address names, such as `#x-wing-2`.

import { all, setText } from "../shared/dom.js";
import { page, shared } from "../shared/site.js";

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} task
 * @property {string} lesson The lesson's file.
 * @property {string} next The name of another exercise in the same technique, or its own.
 * @property {import("../shared/puzzle.js").Puzzle} puzzle
 */

/** @type {Exercise[]} */
const exercises = page.exercises;

function open() {
  const exercise = exercises.find(({ name }) => `#${name}` === location.hash);
  for (const notice of all(".practice-unknown")) notice.hidden = Boolean(exercise) || !location.hash;
  const { name, task, lesson, next, puzzle } = exercise ?? exercises[0];
  setText(".practice-task", task);
  for (const link of all(".practice-lesson")) link.setAttribute("href", lesson);
  for (const link of all(".practice-next")) {
    link.setAttribute("href", `#${next}`);
    link.hidden = next === name;
  }
  shared.game.play(puzzle);
}

addEventListener("hashchange", open);
open();
