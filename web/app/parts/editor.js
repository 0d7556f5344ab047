// A box for text that is typed, pasted, dropped or opened, with line numbers.

import { div, fill, h } from "../../common/dom.js";
import { linkIn } from "../address.js";
import { t } from "../words.js";
import { MAX_EDITABLE, contentOf, partsOf } from "../work/content.js";
import { button } from "./controls.js";
import { notice } from "./notice.js";

const MIB = 2 ** 20;
/** The most that the page reads. */
const MAX_BYTES = 32 * MIB;
/** How long typing must pause before the text is used, in milliseconds. */
const TYPING_PAUSE = 300;
/** How many line numbers are drawn: more than fit in the box. */
const NUMBERS = 120;

/** @typedef {import("../work/content.js").Content} Content */

/**
 * @typedef {object} Options
 * @property {string} id
 * @property {string} label
 * @property {string} placeholder
 * @property {Content} content
 * @property {(content: Content, isNew: boolean) => void} onEdit Called at every key. `isNew` says
 *   that all of the old content has gone.
 * @property {() => void} onSettle Called after an edit, once typing has paused.
 * @property {boolean} [isPastedWhole] Whether a paste replaces everything if nothing is selected.
 */

export class Editor {
  /** @type {Content} */
  content = "";
  #options;
  #box;
  #picker;
  #numbers = div("numbers");
  #note = div("about");
  #markedLine = 0;
  #timer = 0;

  /** @param {Options} options */
  constructor(options) {
    const { id, label, placeholder, content } = (this.#options = options);
    const plain = { spellcheck: false, autocapitalize: "off", wrap: "off", translate: false };
    this.#box = h("textarea", { id, placeholder, ariaLabel: label, ...plain });
    let isNew = false;
    this.#box.onbeforeinput = ({ inputType }) => {
      isNew = this.#isAllSelected && !inputType.startsWith("history");
    };
    this.#box.oninput = () => {
      this.#typed(isNew);
      isNew = false;
    };
    this.#box.onscroll = () => this.#number();
    this.#box.onpaste = (event) => this.#pasted(event);
    this.#picker = h("input", { id: `${id}-file`, type: "file", hidden: true });
    this.#picker.onchange = () => {
      if (this.#picker.files?.[0]) this.enter(this.#picker.files[0]);
      this.#picker.value = "";
    };
    this.#numbers.ariaHidden = "true";
    this.element = div("editor", div("sheet", this.#numbers, this.#box), this.#note, this.#picker);
    this.takeDrops(this.element);
    this.show(content);
  }

  /** Whether the box has all of the content. */
  get isWhole() {
    return !partsOf(this.content).key;
  }

  /**
   * Replaces the content, unless it is past the limit or cannot be read.
   *
   * @param {string | File} source
   */
  async enter(source, onEdit = this.#options.onEdit) {
    const size = typeof source === "string" ? source.length : source.size;
    if (size > MAX_BYTES) {
      const sizes = { size: Math.ceil(size / MIB), limit: MAX_BYTES / MIB };
      return this.#describe(notice("error", t("app.editor.too-large", sizes)));
    }
    const onRefusal = () => this.#describe(notice("warning", t("app.not-kept")));
    const content = await contentOf(source, onRefusal).catch(() => undefined);
    if (content === undefined) return this.#describe(notice("error", t("app.editor.unreadable")));
    this.show(content);
    onEdit(content, true);
    this.#options.onSettle();
  }

  /** @param {Content} content */
  show(content) {
    this.stopWaiting();
    this.content = content;
    this.#box.readOnly = !this.isWhole;
    this.#box.value = partsOf(content).text + (this.isWhole ? "" : "…");
    this.#box.scrollTo(0, 0);
    this.#describe();
    this.markLine(0);
  }

  /** A button that opens a file into the box. */
  opener(id = `${this.#box.id}-open`) {
    return button(id, t("app.editor.open"), () => this.#picker.click(), { icon: "open" });
  }

  /** @param {HTMLElement} area A file that is dropped on it goes into the box. */
  takeDrops(area) {
    area.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      this.enter(file);
    });
  }

  /** @param {number} line From 1, or 0 for none. */
  markLine(line) {
    this.#markedLine = line;
    this.#number();
  }

  /** Scrolls to a line and a column, each from 1. */
  reveal(line = 1, column = 1) {
    const { fontSize, lineHeight } = getComputedStyle(this.#box);
    const characterWidth = 0.6 * parseFloat(fontSize);
    const left = column * characterWidth - this.#box.clientWidth / 2;
    this.#box.scrollTo(left, (line - 3) * parseFloat(lineHeight));
  }

  /**
   * Selects characters and scrolls to them.
   *
   * @param {number} line From 1.
   * @param {number} column From 1.
   * @param {number} count
   */
  select(line, column, count) {
    const lines = this.#box.value.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    const above = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    /** @param {number} n */
    const after = (n) => above + characters.slice(0, n).join("").length;
    this.#box.focus();
    this.#box.setSelectionRange(after(column - 1), after(column - 1 + count));
    this.reveal(line, column);
  }

  /** Drops the call of `onSettle` that typing is waiting for. */
  stopWaiting() {
    clearTimeout(this.#timer);
  }

  get #isAllSelected() {
    const { selectionStart, selectionEnd, value } = this.#box;
    return value !== "" && selectionEnd - selectionStart === value.length;
  }

  /** @param {boolean} isNew */
  #typed(isNew) {
    this.content = this.#box.value;
    this.#describe();
    this.markLine(0);
    this.stopWaiting();
    this.#options.onEdit(this.content, isNew);
    this.#timer = window.setTimeout(this.#options.onSettle, TYPING_PAUSE);
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (!pasted) return;
    const isShort = typeof pasted === "string" && pasted.length <= MAX_EDITABLE;
    const link = isShort && linkIn(pasted);
    const { selectionStart, selectionEnd, value } = this.#box;
    const isOver = this.#options.isPastedWhole && selectionStart === selectionEnd;
    const isInserted = isShort && this.isWhole && value && !this.#isAllSelected && !isOver;
    if (isInserted && !link) return;
    event.preventDefault();
    if (link) location.hash = link;
    else this.enter(pasted);
  }

  /** @param {HTMLElement} [trouble] */
  #describe(trouble) {
    const { name } = partsOf(this.content);
    const clear = () => {
      this.enter("");
      this.#box.focus();
    };
    fill(
      this.#note,
      name && h("bdi", { className: "name" }, name),
      name && h("span", {}, t("app.editor.copy")),
      !this.isWhole && h("span", {}, t("app.editor.only-start")),
      !this.isWhole && h("button", { className: "link", onclick: clear }, t("app.editor.clear")),
      trouble,
    );
  }

  /** Draws the numbers of the lines in view. */
  #number() {
    const { scrollTop, value } = this.#box;
    const height = scrollTop ? parseFloat(getComputedStyle(this.#box).lineHeight) : 1;
    const first = Math.floor(scrollTop / height) + 1;
    const length = value.split("\n", first + NUMBERS).length - first + 1;
    const lines = Array.from({ length }, (_, index) => first + index);
    fill(
      this.#numbers,
      ...lines.map((it) => div(it === this.#markedLine ? "marked" : "", `${it}`)),
    );
    this.#numbers.style.setProperty("--scrolled", `${scrollTop % height}px`);
  }
}
