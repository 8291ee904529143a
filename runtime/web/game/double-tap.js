// A tap may take away what it pressed: a dialog opens or closes, a panel goes, the result replaces the pad.
// The second half of a double tap must not land on whatever has come under the finger.

/** Two presses this close in time and place are one double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [500, 32];

export function guardDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @type {Element | null} */
  let pressed;

  /** @param {MouseEvent} press */
  function guard(press) {
    const isSecond = first && press.timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(press.x - first.x, press.y - first.y) < DOUBLE_TAP_PIXELS;
    // A key or a script has no count of clicks.
    if (!press.detail) return;
    if (first && isSecond && pressed !== controlAt(first)) {
      press.preventDefault();
      press.stopPropagation();
    } else if (press.type === "click") {
      pressed = controlAt((first = press));
    }
  }
  // The focus moves, and so a cell is selected, before the click.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}

/** @param {MouseEvent} press */
function controlAt({ x, y }) {
  const found = document.elementFromPoint(x, y);
  return found?.closest("a, button, label, td") ?? found;
}
