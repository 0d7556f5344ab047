// A box for text that is typed, pasted, dropped or opened, with line numbers.

import { linkIn } from "../address.js";
import { decode } from "../bytes.js";
import { div, fill, h } from "../../common/dom.js";
import { t } from "../words.js";
import { button } from "./controls.js";
import { notice } from "./notice.js";

const MIB = 2 ** 20;
/** The most that the page reads. */
const MAX_BYTES = 32 * MIB;
/** A browser takes seconds to lay out a box with more, so a longer text is kept outside it. */
const MAX_EDITABLE = 200_000;
/** How much of such a text the box shows. */
const PREVIEW_BYTES = 2000;
/** How long typing must pause before the text is used, in milliseconds. */
const TYPING_PAUSE = 300;
/** How many line numbers are drawn: more than fit in the box. */
const NUMBERS = 120;

/** @typedef {string | File} Content A file goes to the engine as its bytes, until it is edited. */

export class Editor {
  /** @type {Content} */
  content = "";
  #box;
  #numbers = div("numbers");
  #note = div("about");
  #onChange;
  #markedLine = 0;
  #timer = 0;

  /**
   * @param {object} options
   * @param {string} options.id
   * @param {string} options.label
   * @param {string} options.placeholder
   * @param {Content} options.content
   * @param {() => void} options.onChange Called when the user has changed the content.
   */
  constructor({ id, label, placeholder, content, onChange }) {
    this.#onChange = onChange;
    const plain = { spellcheck: false, autocapitalize: "off", wrap: "off", translate: false };
    this.#box = h("textarea", { id, placeholder, ariaLabel: label, ...plain });
    this.#box.oninput = () => this.#typed();
    this.#box.onscroll = () => this.#number();
    this.#box.onpaste = (event) => this.#pasted(event);
    this.#numbers.ariaHidden = "true";
    this.element = div("editor", div("sheet", this.#numbers, this.#box), this.#note);
    this.takeDrops(this.element);
    this.show(content);
  }

  /** Whether the box has all of the content. */
  get isWhole() {
    return typeof this.content === "string" || this.content.size <= MAX_EDITABLE;
  }

  /** The file's name, if the content came from one. */
  get name() {
    return typeof this.content === "string" ? "" : this.content.name;
  }

  /** The content as text, or `undefined` if it is too long for the box. */
  async text() {
    if (typeof this.content === "string") return this.content;
    return this.isWhole ? decode(await this.content.arrayBuffer()) : undefined;
  }

  /**
   * Replaces the content as the user would, unless it is past the limit.
   *
   * @param {Content} content
   */
  enter(content) {
    const size = typeof content === "string" ? content.length : content.size;
    if (size > MAX_BYTES) {
      const sizes = { size: Math.ceil(size / MIB), limit: MAX_BYTES / MIB };
      fill(this.#note, notice("error", t("app.editor.too-large", sizes)));
      return;
    }
    this.show(content);
    this.#onChange();
  }

  /** @param {Content} content */
  async show(content) {
    this.#stopWaiting();
    const isLong = typeof content === "string" && content.length > MAX_EDITABLE;
    const shown = (this.content = isLong ? new File([content], "") : content);
    this.#box.readOnly = !this.isWhole;
    this.#describe();
    const end = this.isWhole ? undefined : PREVIEW_BYTES;
    try {
      const text =
        typeof shown === "string" ? shown : decode(await shown.slice(0, end).arrayBuffer());
      if (shown !== this.content) return;
      this.#box.value = this.isWhole ? text : `${text}…`;
    } catch {
      this.#box.value = "";
      fill(this.#note, notice("error", t("app.editor.unreadable")));
    }
    this.#box.scrollTo(0, 0);
    this.markLine(0);
  }

  /** A button that opens a file into the box. */
  opener() {
    const id = this.#box.id;
    const picker = h("input", { id: `${id}-file`, type: "file", hidden: true });
    picker.onchange = () => {
      if (picker.files?.[0]) this.enter(picker.files[0]);
      picker.value = "";
    };
    const open = button(`${id}-open`, t("app.editor.open"), () => picker.click(), { icon: "open" });
    return h("span", {}, open, picker);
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
    const { fontSize, lineHeight } = getComputedStyle(this.#box);
    const characterWidth = 0.6 * parseFloat(fontSize);
    const left = column * characterWidth - this.#box.clientWidth / 2;
    this.#box.scrollTo(left, (line - 3) * parseFloat(lineHeight));
  }

  /** Reports typing now, without waiting for it to pause. */
  flush() {
    if (!this.#timer) return;
    this.#stopWaiting();
    this.#onChange();
  }

  focus() {
    this.#box.focus();
  }

  #typed() {
    this.content = this.#box.value;
    this.#describe();
    this.markLine(0);
    this.#stopWaiting();
    this.#timer = window.setTimeout(() => this.flush(), TYPING_PAUSE);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text") ?? "";
    const isShort = typeof pasted === "string" && pasted.length <= MAX_EDITABLE;
    const link = isShort && linkIn(pasted);
    if (isShort && !link && this.isWhole) return;
    event.preventDefault();
    if (link) location.hash = link;
    else this.enter(pasted);
  }

  #describe() {
    const clear = () => {
      this.enter("");
      this.focus();
    };
    fill(
      this.#note,
      this.name && h("bdi", { className: "name" }, this.name),
      !this.isWhole && h("span", {}, t("app.editor.only-start")),
      !this.isWhole && h("button", { className: "link", onclick: clear }, t("app.editor.clear")),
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
