// The worker's script. Its first message is the compiled engine, and each later one is a job.

import { initSync } from "../../../wasm/pkg/engine.js";
import * as jobs from "./jobs.js";

/** The least time between two reports of progress, in milliseconds. */
const REPORT_EVERY = 80;

let reportedAt = 0;

/** @param {import("./client.js").Progress} progress */
function report(progress) {
  if (performance.now() < reportedAt + REPORT_EVERY) return;
  reportedAt = performance.now();
  postMessage({ progress });
}

onmessage = ({ data: module }) => {
  initSync({ module });
  onmessage = async ({ data: { name, request } }) => {
    try {
      const job = jobs[/** @type {keyof typeof jobs} */ (name)];
      postMessage({ result: await job(request, report) });
    } catch (thrown) {
      // Sending an Error would drop its code and its diagnostic.
      const error = /** @type {Error} */ (thrown);
      postMessage({ error: { ...error, message: error.message } });
    }
  };
};
