// Reads what a table of the variants' wasm knows beyond its view: see src/wasm/variants.rs.

/** @typedef {import("#wasm/variants").Layout} Layout */
/** @typedef {import("#wasm/variants").Plan} Plan */
/** @typedef {import("#wasm/variants").CageProgress} CageProgress */
/** @typedef {import("#wasm/game").Table} Table One that was opened after this script started, and so is its own. */

/** @param {Table} table */
const ours = (table) => /** @type {import("#wasm/variants").Table} */ (table);

/** @type {(table: Table) => Layout} */
export const layoutOf = (table) => JSON.parse(ours(table).layout());

/** @type {(table: Table, cells: number[]) => number | undefined} */
export const sumOf = (table, cells) => ours(table).sum(Uint32Array.from(cells));

/** @type {(table: Table) => CageProgress[]} */
export const cagesOf = (table) => JSON.parse(ours(table).cages());
