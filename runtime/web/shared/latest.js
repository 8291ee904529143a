// Work that takes a while, where the latest request wins.

/**
 * Awaits a step of the work. If the work is overtaken meanwhile, it never returns, so the work goes no further.
 * @typedef {<Value>(step: Value | Promise<Value>) => Promise<Value>} Wait
 */

export class Latest {
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Promise<unknown> | undefined} */
  #outcome;

  get isBusy() {
    return Boolean(this.#running);
  }

  /**
   * Starts `work` in place of any under way. Gives its result, or nothing as soon as it is overtaken.
   * @template Result
   * @param {(wait: Wait, signal: AbortSignal) => Promise<Result>} work The signal is for a timer, or a loop that must tidy up.
   * @returns {Promise<Result | undefined>}
   */
  run(work) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    /** @type {Wait} */
    const wait = (step) => Promise.resolve(step).finally(() => signal.aborted && new Promise(() => {}));
    /** @type {Promise<Result | undefined>} */
    const outcome = new Promise((resolve, reject) => {
      signal.onabort = () => resolve(undefined);
      wait(work(wait, signal))
        .finally(() => signal.aborted || (this.#running = undefined))
        .then(resolve, reject);
    });
    return (this.#outcome = outcome);
  }

  cancel() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /** Waits until no work is under way. Gives the result of the last that it had to wait for. */
  async settled() {
    let result;
    while (this.#running) result = await this.#outcome?.catch(() => undefined);
    return result;
  }
}
