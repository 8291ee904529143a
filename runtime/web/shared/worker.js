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

/**
 * The page's side.
 * @param {string} source The default export of `#worker/PATH`.
 */
export function startWorker(source) {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  let calls = 0;
  /** @type {Error | undefined} */
  let ended;

  worker.onerror = ({ message }) => {
    const error = (ended = new Error(message ?? "the worker did not start"));
    worker.terminate();
    waiting.forEach(({ reject }) => reject(error));
    waiting.clear();
  };
  worker.onmessage = ({ data: { id, result, error } }) => {
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };

  return {
    /** @type {(name: string, ...values: unknown[]) => Promise<any>} */
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.set(++calls, { resolve, reject });
        worker.postMessage({ id: calls, name, values });
      }),
  };
}
