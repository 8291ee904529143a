// Counts active play, on the monotonic timer so that the system clock has no say.

/** The clock is read every second. A much longer gap means that the machine slept. */
const LONGEST_GAP_MS = 5000;

export class Clock {
  #milliseconds;
  /** @type {number | undefined} */
  #lastRead;

  /** @param {number} milliseconds */
  constructor(milliseconds) {
    this.#milliseconds = milliseconds;
  }

  get running() {
    return this.#lastRead !== undefined;
  }

  set running(running) {
    this.read();
    this.#lastRead = running ? performance.now() : undefined;
  }

  read() {
    if (this.#lastRead !== undefined) {
      const now = performance.now();
      if (now - this.#lastRead < LONGEST_GAP_MS) this.#milliseconds += now - this.#lastRead;
      this.#lastRead = now;
    }
    return Math.round(this.#milliseconds);
  }
}

/**
 * Such as `4:07` or `1:04:07`, or a dash for the -1 that means no time.
 * @param {number} milliseconds
 */
export function timeText(milliseconds) {
  if (milliseconds < 0) return "–";
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const parts = minutes < 60 ? [minutes, seconds % 60] : [Math.floor(minutes / 60), minutes % 60, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
