// The making of books, inside its worker. `bindery.js` is the page's side.

import init, { Bindery, readBook, writeBook } from "#wasm/book";
import packed from "#wasm-bytes/book";
import { startWasm } from "../shared/wasm.js";
import { answerCalls, reportProgress } from "../shared/worker.js";

/** Puzzles are made for this long at a time, so that a change of the form is never kept waiting. */
const SPELL_MILLISECONDS = 150;

/** @type {Bindery} */
let bindery;

/** @type {Record<string, (...values: any[]) => unknown>} */
const steps = {
  read: (name, bytes) => JSON.parse(readBook(name, bytes)),
  write: (settings, opened) => writeBook(JSON.stringify(settings), opened),
  hold: (name, bytes) => bindery.hold(name, bytes),
  plan: (text, site) => bindery.plan(text, JSON.stringify(site)),
  make() {
    const end = performance.now() + SPELL_MILLISECONDS;
    let left;
    do left = bindery.makeNext();
    while (left > 0 && performance.now() < end);
    return left;
  },
  layOut: () => JSON.parse(bindery.layOut()),
  pages: (/** @type {number[]} */ indices) => indices.map((index) => (index < 0 ? undefined : bindery.page(index))),
  interior: () => bindery.interior({ report: reportProgress }),
  cover: () => bindery.cover(),
};

answerCalls(
  startWasm(init, packed).then(() => (bindery = new Bindery())),
  {
    /** Rust throws a fault of the book as text. Anything else is a failure. */
    step(name, values) {
      try {
        return { value: steps[name](...values) };
      } catch (thrown) {
        if (typeof thrown !== "string") throw thrown;
        return { fault: JSON.parse(thrown) };
      }
    },
  },
);
