// The page's language. The messages are those in `lang/`, which the engine holds.

import { messages } from "../../wasm/pkg/engine.js";
import { Words, chooseLanguage } from "../common/words.js";

/** @type {Record<string, Record<string, string>>} */
export let allMessages;

/** @type {Words} */
export let words;

/** @param {string} chosen A language's code, or "" to follow the browser. */
export function setLanguage(chosen) {
  allMessages ??= messages();
  words = new Words(allMessages, chooseLanguage(allMessages, [chosen, ...navigator.languages]));
}

/** Each language's code, and its name for itself. */
export const languages = () =>
  Object.entries(allMessages).map(([code, { language }]) => ({ code, name: language }));

/**
 * A message in the page's language: `t("count.beads", { n: 3 })`.
 *
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => words.text(key, values);
