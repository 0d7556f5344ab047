// Runs jobs in the worker, one at a time. Stopping a job ends its worker and starts another, which
// works in the middle of any loop and gives the memory back.

/**
 * @typedef {typeof import("./jobs.js")} Jobs
 * @typedef {import("../../../wasm/pkg/engine.js").Progress} Progress
 * @typedef {import("../../../wasm/pkg/engine.js").KnockonError} KnockonError
 * @typedef {{ progress: Progress } | { result: unknown } | { error: Partial<KnockonError> }} Reply
 */

/** @type {Worker} */
let worker;
/** @type {() => void} */
let restart;
/** @type {(() => void) | undefined} Settles the job that is running, if one is. */
let abandon;

/**
 * Starts the worker, and waits until its engine is ready.
 *
 * @param {string} script
 * @param {WebAssembly.Module} module
 * @returns {Promise<unknown>}
 */
export function startWorker(script, module) {
  // A page that was opened from a file may start a worker only from a blob.
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  restart = () => {
    worker?.terminate();
    worker = new Worker(url);
    worker.postMessage(module);
  };
  restart();
  return run("ready", undefined, () => {});
}

/** Stops the job that is running, if one is. */
export function stop() {
  if (!abandon) return;
  abandon();
  abandon = undefined;
  restart();
}

/**
 * Runs a job of `jobs.js` in place of any other. It gives `undefined` if it is stopped.
 *
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>[0] | Promise<Parameters<Jobs[Name]>[0]>} request
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Awaited<ReturnType<Jobs[Name]>> | undefined>}
 */
export function run(name, request, onProgress) {
  stop();
  return new Promise((resolve, reject) => {
    const mine = worker;
    /** @param {Partial<KnockonError>} error */
    const fail = (error) => {
      abandon = undefined;
      // An error without a code is a crash, such as running out of memory.
      if (!error.code) restart();
      reject(Object.assign(new Error(), error));
    };
    abandon = () => {
      mine.onmessage = mine.onerror = null;
      resolve(undefined);
    };
    mine.onerror = (event) => {
      event.preventDefault();
      fail({ message: event.message ?? "the worker did not start" });
    };
    mine.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ("progress" in data) return onProgress(data.progress);
      if ("error" in data) return fail(data.error);
      abandon = undefined;
      resolve(/** @type {Awaited<ReturnType<Jobs[Name]>>} */ (data.result));
    };
    Promise.resolve(request).then((request) => mine.postMessage({ name, request }), fail);
  });
}
