// Text to read and take away: shown in a box, copied, or saved as a file.

import { fill, h } from "../../common/dom.js";
import { t } from "../words.js";
import { button } from "./controls.js";

/** A long text is cut into pieces of this length, and only those in view are laid out. */
const PIECE = 8192;
/** How long a button says that it has copied, in milliseconds. */
const COPIED_FOR = 1500;

/** @type {(id: string, label: string) => HTMLPreElement} */
export const printout = (id, label) =>
  h("pre", {
    id,
    className: "printout",
    role: "region",
    ariaLabel: label,
    tabIndex: 0,
    translate: false,
  });

/**
 * @param {HTMLElement} box From `printout`.
 * @param {string} text
 */
export function print(box, text) {
  if (text.length <= PIECE) return fill(box, text);
  const pieces = [];
  for (let start = 0, end; start < text.length; start = end) {
    const wholeLines = text.slice(start, start + PIECE).lastIndexOf("\n") + 1;
    end = start + (wholeLines || PIECE);
    pieces.push(h("span", { className: "piece" }, text.slice(start, end)));
  }
  fill(box, ...pieces);
}

/**
 * A button that copies a box's text. Where the browser forbids that, it selects the text.
 *
 * @param {string} id
 * @param {HTMLElement} box
 * @param {"primary" | "quiet"} [look]
 */
export function copier(id, box, look) {
  const copy = button(id, t("app.copy"), click, { icon: "copy", look });
  copy.ariaLive = "polite";
  /** @param {string} text */
  const say = (text) => copy.lastElementChild?.replaceChildren(text);
  async function click() {
    try {
      await navigator.clipboard.writeText(box.textContent);
      say(t("app.copied"));
    } catch {
      getSelection()?.selectAllChildren(box);
      say(t("app.copy-by-hand"));
    }
    setTimeout(() => say(t("app.copy")), COPIED_FOR);
  }
  return copy;
}

/** @type {string} */
let lastSaved = "";

/**
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  URL.revokeObjectURL(lastSaved);
  lastSaved = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href: lastSaved, download: name }).click();
}
