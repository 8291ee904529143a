// Hands a worksheet to the layout. It touches nothing of the page, so that a worker can do it too.

/**
 * @typedef {object} Layout
 * @property {number} perPage
 * @property {number} pupils
 * @property {boolean} nameAndDate
 * @property {string} answers `no`, `yes` or `only`.
 * @property {string[]} names Of the pupils, if their sheets carry them.
 * @property {boolean} inPiles
 * @property {boolean} hidesLevel
 */

/**
 * Help for the solver.
 * @typedef {object} Aids
 * @property {boolean} [largePrint]
 * @property {boolean} [rulesBox]
 * @property {boolean} [pictures]
 * @property {string} [letters] A word for small grids, or empty for A, B, C.
 */

/**
 * @typedef {object} Options
 * @property {string} title
 * @property {string} [site] Where QR codes lead.
 * @property {Layout} [layout] Without one, a puzzle and its key get a page each.
 * @property {Aids} [aids]
 */

/**
 * All that decides what is on the pages.
 * @typedef {object} Contents
 * @property {Options} options
 * @property {{ address: string, pixels: string, width: number, height: number }} [logo] Its pixels are in base64.
 * @property {[key: string, text: string][]} words
 * @property {Parameters<import("#wasm/sheets").Draft["add"]>[]} entries
 */

/**
 * @template {import("#wasm/sheets").Draft} Filled
 * @param {new (title: string, site?: string) => Filled} Draft That of either module.
 * @param {Contents} contents
 */
export function draftOf(Draft, { options: { title, site, layout, aids = {} }, logo, words, entries }) {
  const draft = new Draft(title, site);
  const { largePrint = false, rulesBox = false, pictures = false, letters } = aids;
  if (layout) {
    draft.choose(layout.perPage, layout.pupils, layout.nameAndDate, layout.answers);
    draft.handOut(layout.names, entries.length / layout.pupils, layout.inPiles, layout.hidesLevel);
  }
  draft.adapt(largePrint, rulesBox, pictures);
  if (letters !== undefined) draft.letters(letters);
  if (logo) draft.logo(logo.address, Uint8Array.from(atob(logo.pixels), (byte) => byte.charCodeAt(0)), logo.width, logo.height);
  for (const [key, text] of words) draft.word(key, text);
  for (const entry of entries) if (!draft.add(...entry)) throw new Error(`${entry[0]} lacks a grid`);
  return draft;
}
