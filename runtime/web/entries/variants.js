// Loaded on demand: the same game built for every kind, and all that only a variant shows.

import init, { Table, glance, holds, mergeRecords, mergeRotations, solvedIn, withGameOf } from "#wasm/variants";
import packed from "#wasm-bytes/variants";
import { loadStyles } from "../shared/styles.js";
import { startWasm } from "../shared/wasm.js";
import { Dressing } from "../variants/dressing.js";
import { layoutOf } from "../variants/layout.js";
import { followPicturesLink } from "../variants/pictures.js";
import { symbolsFor } from "../variants/symbols.js";

/** @typedef {typeof variants} Variants */

const variants = {
  Table,
  mergeRecords,
  mergeRotations,
  holds,
  withGameOf,
  solvedIn,
  /** @type {(saved: string) => import("#wasm/variants").Glance | null} */
  glance: (saved) => JSON.parse(glance(saved) ?? "null"),
  Dressing,
  symbolsFor,
  /** @param {import("#wasm/game").Table} table */
  rulesOf(table) {
    const { kind, rules } = layoutOf(table);
    return { kind, rules };
  },
};

// Once only, since a second start would leave the open tables without their memory.
const running = startWasm(init, packed);

/** Gives nothing if the styles did not load, since no board can be read without them. */
export async function start() {
  const [isStyled] = await Promise.all([loadStyles("variants.css"), running]);
  followPicturesLink();
  return isStyled ? variants : undefined;
}
