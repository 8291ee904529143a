// Calls functions in a worker, so that a long search never freezes the page.

/**
 * The worker's side: answers calls, in order, once `ready` has settled.
 * @param {Promise<unknown>} ready
 * @param {Record<string, (...values: any[]) => unknown>} functions
 */
export function answerCalls(ready, functions) {
  self.onmessage = async ({ data: { id, name, values } }) => {
    try {
      await ready;
      self.postMessage({ id, result: functions[name](...values) });
    } catch (error) {
      self.postMessage({ id, error: String(error) });
    }
  };
}

/** @param {number} share How much of its work the worker's present call has done. */
export const reportProgress = (share) => self.postMessage({ share });

/**
 * The page's side.
 * @param {string} source The default export of `#worker/PATH`.
 * @param {(share: number) => void} [onProgress]
 */
export function startWorker(source, onProgress) {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  let calls = 0;
  /** @type {Error | undefined} */
  let ended;

  /** @param {string} reason What the calls that wait, and any later ones, fail with. */
  function stop(reason) {
    const error = (ended = new Error(reason));
    worker.terminate();
    waiting.forEach(({ reject }) => reject(error));
    waiting.clear();
  }

  worker.onerror = ({ message }) => stop(message ?? "the worker did not start");
  worker.onmessage = ({ data: { id, result, error, share } }) => {
    if (share) onProgress?.(share);
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };

  return {
    stop,
    /** @type {(name: string, ...values: unknown[]) => Promise<any>} */
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.set(++calls, { resolve, reject });
        worker.postMessage({ id: calls, name, values });
      }),
  };
}
