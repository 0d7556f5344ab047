// Messages in the reader's language, as plain text or with cards and beads among the words.
//
// The messages are those of `lang/`. A name in braces stands for a value, and a key that ends in
// `.one` is used when the value `n` is 1.

import { h } from "./dom.js";

/** @typedef {Record<string, Record<string, string>>} Messages Each language's texts, by key. */
/** @typedef {{ text: string, className: string, spoken?: string, style?: string }} Token */
/** @typedef {(string | Token)[]} Phrase */
/** @typedef {Record<string, string | number | Token | Phrase>} Values */

/**
 * The code of the first of these languages that has messages. `zh-CN` gives `zh`.
 *
 * @param {Messages} messages
 * @param {readonly string[]} tags
 */
export function chooseLanguage(messages, tags = navigator.languages) {
  const codes = [...tags, "en"].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(messages, code)) ?? Object.keys(messages)[0];
}

const FIGURES = new Intl.NumberFormat("en");

/**
 * A number with commas, as in 4,811.
 *
 * @param {number} number
 */
export const figure = (number) => FIGURES.format(number);

export class Words {
  #messages;

  /**
   * @param {Messages} messages
   * @param {string} language The code of one of them.
   */
  constructor(messages, language) {
    this.#messages = messages;
    this.language = language;
  }

  /**
   * A message as text: `words.text("count.beads", { n: 3 })`.
   *
   * @param {string} key
   * @param {Values} values
   */
  text(key, values = {}) {
    return speak(this.phrase(key, values));
  }

  /**
   * A message whose values may be cards or beads, for `write` to show.
   *
   * @param {string} key
   * @param {Values} values
   * @returns {Phrase}
   */
  phrase(key, values = {}) {
    const texts = this.#messages[this.language];
    const template = (values.n === 1 ? texts[`${key}.one`] : undefined) ?? texts[key] ?? key;
    // Every second piece is a name that stood in braces.
    return template.split(/\{(\w+)\}/).flatMap((piece, index) => {
      const value = index % 2 === 0 ? piece : (values[piece] ?? `{${piece}}`);
      return typeof value === "number" ? figure(value) : value;
    });
  }

  /**
   * One sentence after another, with a space between them if the language wants one.
   *
   * @param {(string | Token | Phrase)[]} sentences
   * @returns {Phrase}
   */
  join(...sentences) {
    const phrases = sentences.map((sentence) => [sentence].flat());
    return phrases.reduce((first, second) => this.phrase("viewer.sentences", { first, second }));
  }
}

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
    const token = h("span", { className: part.className }, part.text);
    if (part.style) token.style.cssText = part.style;
    if (part.spoken) Object.assign(token, { role: "img", ariaLabel: part.spoken });
    return token;
  });
  element.replaceChildren(...nodes);
}
