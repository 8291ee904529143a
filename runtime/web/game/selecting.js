// What a mouse or a finger does on the board. A finger never drags, so the page still scrolls under it.

/** @param {import("./game.js").Game} game */
export function connectSelecting(game) {
  const { board, input } = game;
  /** @type {MouseEvent | undefined} Where the mouse last was, while its button is down. */
  let held;
  /** The press has changed the selection already, so its click is no press on one cell. */
  let hasGathered = false;
  /** @type {(type: string, listener: (cell: number, event: MouseEvent) => unknown) => void} On the grid, whose cells change with the kind. */
  const onCell = (type, listener) =>
    board.grid.addEventListener(type, (event) => {
      const path = event.composedPath();
      const index = board.cells.findIndex((cell) => path.includes(cell));
      if (index >= 0 && game.takesInput) listener(index, /** @type {MouseEvent} */ (event));
    });

  board.grid.setAttribute("aria-multiselectable", "true");
  onCell("focusin", (cell) => input.selected !== cell && input.select(cell));
  // Before the focus moves, which would select this cell alone.
  onCell("mousedown", (cell, event) => {
    held = event.button === 0 ? event : undefined;
    hasGathered = Boolean(held) && (input.gathering || event.ctrlKey || event.metaKey || event.shiftKey);
    if (hasGathered) input.gather([cell], true);
    else if (held) input.group = undefined;
  });
  addEventListener("mousemove", (event) => {
    if (!held || event.buttons !== 1 || !game.takesInput) return;
    const crossed = cellsCrossed(board, held, event).filter((cell) => cell !== input.selected);
    held = event;
    if (crossed.length === 0) return;
    hasGathered = true;
    input.gather(crossed);
  });
  addEventListener("mouseup", () => (held = undefined));
  // A click that no pointer made has no `detail`.
  onCell("click", (cell, { detail }) => (hasGathered && detail > 0) || input.pressCell(cell));
}

/**
 * A quick mouse reports only now and then, so the line between two reports is followed. It must pass well
 * inside a cell, so that neither a click that slips nor a diagonal stroke takes in a neighbour.
 * @type {(board: import("./board.js").Board, from: MouseEvent, to: MouseEvent) => number[]}
 */
function cellsCrossed({ grid, look: { size, squares } }, from, to) {
  const { x, y, width } = grid.getBoundingClientRect();
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  const crossed = new Set();
  for (let step = 1; step <= steps; step++) {
    const across = ((from.x + ((to.x - from.x) * step) / steps - x) * size) / width;
    const down = ((from.y + ((to.y - from.y) * step) / steps - y) * size) / width;
    const isOnBoard = Math.min(across, down) > 0 && Math.max(across, down) < size;
    if (isOnBoard && Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) < 0.42) crossed.add(squares.indexOf(Math.floor(down) * size + Math.floor(across)));
  }
  crossed.delete(-1);
  return [...crossed];
}
