// Numbers a Killer's cages so that no two which share a side are alike. The stylesheet makes a tint of each number.

/** @type {(cells: HTMLElement[], layout: import("./layout.js").Layout) => void} */
export function tintCages(cells, { cages, plan: { side: size } }) {
  /** @type {number[]} By cell. */
  const tints = [];
  for (const cage of cages) {
    const beside = cage.cells.flatMap((cell) => [cell - size, cell + size, cell % size > 0 ? cell - 1 : -1, (cell + 1) % size > 0 ? cell + 1 : -1]);
    let tint = 1;
    while (beside.some((cell) => tints[cell] === tint)) tint++;
    for (const cell of cage.cells) tints[cell] = tint;
  }
  cells.forEach((cell, index) => (tints[index] ? cell.setAttribute("data-tint", String(tints[index])) : cell.removeAttribute("data-tint")));
}
