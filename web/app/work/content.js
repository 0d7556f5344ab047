// What a box holds: a text that was typed or pasted, or a copy of a file.

import { decode } from "../../../wasm/pkg/engine.js";
import { fetchText, storeText } from "./files.js";

/** A browser takes seconds to lay out a box with more, so a longer text is kept outside it. */
export const MAX_EDITABLE = 200_000;
/** How much of such a text the box shows. */
const PREVIEW = 2000;

/**
 * `name` is the file's, or empty. A long text is stored under `key`, and `text` is only its start.
 *
 * @typedef {string | { name: string, text: string, key?: string }} Content
 */

/** The file that each content was copied from. @type {WeakMap<object, File>} */
const originals = new WeakMap();

/** @param {Content} content */
export const partsOf = (content) =>
  typeof content === "string" ? { name: "", text: content } : content;

/** @param {Content} content */
export const isBlank = (content) => !partsOf(content).key && !partsOf(content).text.trim();

/**
 * A file is copied now, since a browser refuses to read it again once it has been written to.
 *
 * @param {string | File} source
 * @param {() => void} onRefusal Called later, if the browser will not store a long text.
 * @returns {Promise<Content>}
 */
export async function contentOf(source, onRefusal) {
  if (typeof source === "string") {
    return source.length > MAX_EDITABLE ? long("", source.slice(0, PREVIEW), source) : source;
  }
  const bytes = new Uint8Array(await source.arrayBuffer());
  const content =
    bytes.length > MAX_EDITABLE
      ? long(source.name, decode(bytes.subarray(0, PREVIEW)), bytes)
      : { name: source.name, text: decode(bytes) };
  originals.set(content, source);
  return content;

  /** @type {(name: string, text: string, whole: BlobPart) => { name: string, text: string, key: string }} */
  function long(name, text, whole) {
    const key = uniqueKey();
    storeText(key, new Blob([whole])).catch(onRefusal);
    return { name, text, key };
  }
}

/**
 * All of it, for the engine. It is `undefined` if the browser has not kept a long text.
 *
 * @param {Content} content
 */
export async function wholeOf(content) {
  const { text, key } = partsOf(content);
  return key ? fetchText(key) : text;
}

/** Whether its file is known to have been written to since it was copied. @param {Content} content */
export async function isOutdated(content) {
  const file = originals.get(Object(content));
  if (!file) return false;
  const { text, key } = partsOf(content);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return !key && decode(bytes) !== text;
  } catch {
    return true;
  }
}

/** A few words by which its owner will know it. @param {Content} content */
export function glimpse(content) {
  const { name, text } = partsOf(content);
  return name || text.trim().slice(0, 80).replace(/\s+/g, " ");
}

/** A key that no other tab will make. */
export const uniqueKey = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
