// The package's entry. Importing it loads the engine, so everything works at once.

import { mount as mountViewer } from "../../web/viewer/index.js";
import init, { messages } from "../pkg/engine.js";

export { Accordion, Zuma } from "../pkg/engine.js";
export { answer, compare, decode, gameOf, generate, replay, testInputs } from "../pkg/engine.js";

/** @param {URL} url */
async function compile(url) {
  // Node's fetch reads no files. Asking for "fs" in this way keeps bundlers from looking for it.
  const fs = Object(globalThis).process?.getBuiltinModule?.("node:fs/promises");
  if (fs && url.protocol === "file:") return WebAssembly.compile(await fs.readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load knockon's engine from ${url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

// A browser without SIMD refuses to compile the first build.
const module = await compile(new URL("./simd.wasm", import.meta.url)).catch(() =>
  compile(new URL("./plain.wasm", import.meta.url)),
);
await init({ module_or_path: module });

/** @type {typeof import("./types.js").mount} */
export const mount = (element, replay, options) =>
  mountViewer(element, /** @type {any} */ (replay), { ...options, messages: messages() });
