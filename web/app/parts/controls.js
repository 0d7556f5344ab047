// Buttons and labelled fields.

import { button as bareButton, div, h } from "../../common/dom.js";
import { t } from "../words.js";
import { icon } from "./icons.js";

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ icon?: import("./icons.js").Icon, look?: "primary" | "quiet" }} [options]
 */
export function button(id, label, onclick, options = {}) {
  const made = bareButton(id, onclick, options.icon && icon(options.icon), h("span", {}, label));
  made.className = options.look ?? "";
  return made;
}

/**
 * A menu. It shows its first choice if `value` is none of them.
 *
 * @template {string} Value
 * @param {string} id
 * @param {string} label
 * @param {Record<Value, string>} choices Each value with its label.
 * @param {string} value
 * @param {(value: Value) => unknown} onChange
 */
export function menu(id, label, choices, value, onChange) {
  const options = Object.entries(choices).map(([it, text]) => {
    return new Option(`${text}`, it, false, it === value);
  });
  const select = h("select", { id }, ...options);
  select.onchange = () => onChange(/** @type {Value} */ (select.value));
  return h("label", { className: "field" }, h("span", {}, label), select);
}

/**
 * A box for a whole number. A number out of range is refused, with the browser's own words.
 *
 * @param {string} id
 * @param {string} label
 * @param {{ min: number, max: number, value: number }} range
 * @param {(value: number) => unknown} onChange
 */
export function numberField(id, label, { min, max, value }, onChange) {
  const limits = { min: `${min}`, max: `${max}`, value: `${value}` };
  const input = h("input", { id, type: "number", required: true, ...limits });
  input.onchange = () => input.reportValidity() && onChange(input.valueAsNumber);
  return h("label", { className: "field" }, h("span", {}, label), input);
}

/** @type {(summary: string, ...children: import("../../common/dom.js").Child[]) => HTMLDetailsElement} */
export const folded = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), ...children);

/**
 * Opens a dialog, which has a Close button after its own.
 *
 * @param {string} title
 * @param {import("../../common/dom.js").Child[]} children
 * @param {import("../../common/dom.js").Child[]} buttons
 */
export function showDialog(title, children, buttons = []) {
  const close = button("close", t("app.close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { ariaLabel: title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    ...children,
    div("buttons", ...buttons, close),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A seed for a random game. */
export const anySeed = () => 1 + Math.floor(Math.random() * 999_999);
