// Starts the engine twice: here, for what is instant, and in a worker, for what may take long.

import init from "../../../wasm/pkg/engine.js";
import { unpack } from "../unpack.js";
import { startWorker } from "./client.js";

/** @param {string} id Of a script element that `web/build` filled. */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {"simd" | "plain"} build */
async function compile(build) {
  const module = await WebAssembly.compile(await unpack(embedded(build)));
  document.documentElement.dataset.build = build;
  return module;
}

export async function startEngine() {
  // A browser without SIMD refuses to compile the first build.
  const module = await compile("simd").catch(() => compile("plain"));
  await Promise.all([startWorker(embedded("worker"), module), init({ module_or_path: module })]);
}
