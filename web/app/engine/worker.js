// The worker's script. Its first message is the compiled engine, and each later one is a job.

import { answer, generate, initSync } from "../../../wasm/pkg/engine.js";
import * as jobs from "./jobs.js";

/** The least time between two reports of progress, in milliseconds. */
const REPORT_EVERY = 80;

/** How long to wait before warming up, so that the page's first jobs come first. */
const WARM_UP_AFTER = 300;

let reportedAt = 0;

/** @param {import("./client.js").Progress} progress */
function report(progress) {
  if (performance.now() < reportedAt + REPORT_EVERY) return;
  reportedAt = performance.now();
  postMessage({ progress });
}

/**
 * A browser optimizes a function only once it has run for a while, and a call under way keeps the
 * slow code. Playing a game of middling size now makes the first large one about a third quicker.
 */
function warmUp() {
  answer(generate({ game: "zuma", seed: 1, beads: 50_000, shots: 50_000 }), { game: "zuma" });
}

onmessageerror = () => {
  throw new Error("the worker could not read what it was sent");
};

onmessage = ({ data: module }) => {
  initSync({ module });
  setTimeout(warmUp, WARM_UP_AFTER);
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
