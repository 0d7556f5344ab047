// Words with cards and beads among them, to be shown or spoken.

import { make } from "./dom.js";

/** @typedef {{ text: string, className: string, spoken?: string, style?: string }} Token */
/** @typedef {(string | Token)[]} Phrase */

/**
 * A template tag.
 *
 * @param {TemplateStringsArray} words
 * @param {...(string | number | Token | Phrase)} values
 * @returns {Phrase}
 */
export function phrase(words, ...values) {
  const parts = values.map((value) => (typeof value === "number" ? figure(value) : value));
  return words.flatMap((word, index) => [word, parts[index] ?? []].flat());
}

const FIGURES = new Intl.NumberFormat("en");

/** @param {number} number */
export const figure = (number) => FIGURES.format(number);

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Phrase} parts */
export const speak = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : (part.spoken ?? part.text))).join("");

/**
 * @param {HTMLElement} element
 * @param {Phrase} parts
 */
export function write(element, parts) {
  const nodes = parts.map((part) => {
    if (typeof part === "string") return part;
    const token = make("span", part.className, part.text);
    if (part.style) token.style.cssText = part.style;
    if (part.spoken) Object.assign(token, { role: "img", ariaLabel: part.spoken });
    return token;
  });
  element.replaceChildren(...nodes);
}
