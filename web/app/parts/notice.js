// Telling the user something: a sentence in a colored box, or a fault at a place in their text.

import { div, h } from "../../common/dom.js";
import { t } from "../words.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("../../../wasm/pkg/engine.js").Diagnostic} Diagnostic
 * @typedef {import("../../../wasm/pkg/engine.js").Warnings} Warnings
 * @typedef {import("../../../wasm/pkg/engine.js").KnockonError} KnockonError
 * @typedef {import("./editor.js").Editor} Editor
 */

/**
 * @param {"good" | "note" | "warning" | "error"} kind
 * @param {...import("../../common/dom.js").Child} children
 */
export const notice = (kind, ...children) =>
  h(
    "div",
    { className: `notice ${kind}`, role: kind === "error" ? "alert" : null },
    icon(kind),
    div("", ...children),
  );

/** A sentence of the engine's, with what stands in backticks set as code. @param {string} text */
export function prose(text) {
  const pieces = text.split(/`([^`]+)`/);
  const code = (/** @type {string} */ it) => h("code", { translate: false }, it);
  return h("span", { className: "prose" }, ...pieces.map((it, i) => (i % 2 ? code(it) : it)));
}

/**
 * The boxes for a job that failed. A fault in the input is also marked in its editor.
 *
 * @param {unknown} thrown
 * @param {Editor} [editor]
 */
export function failure(thrown, editor) {
  const { code, message, diagnostic } = /** @type {KnockonError} */ (thrown);
  if (`${code}` === "not-kept") return [notice("error", t("app.editor.not-kept"))];
  if (`${code}` === "unclear") return [notice("note", prose(message))];
  if (!diagnostic) return [notice("error", code ? prose(message) : t("app.crashed", { message }))];
  editor?.markLine(diagnostic.line);
  return [pointed("error", diagnostic, editor)];
}

/**
 * @param {Warnings} warnings
 * @param {Editor} [editor]
 */
export function warned({ first, omitted }, editor) {
  const more = omitted > 0 ? [notice("warning", t("app.more-warnings", { n: omitted }))] : [];
  return [...first.map((warning) => pointed("warning", warning, editor)), ...more];
}

/**
 * @param {"warning" | "error"} kind
 * @param {Diagnostic} diagnostic
 * @param {Editor} [editor]
 */
function pointed(kind, diagnostic, editor) {
  const { line, column, before, marked, after, message, label, help, shortDeck } = diagnostic;
  const place = t("app.place", { line: `${line}`, column: `${column}` });
  const onclick = () => editor?.select(line, column, [...marked].length);
  return notice(
    kind,
    h("strong", {}, prose(message)),
    h("code", { className: "excerpt", translate: false }, before, h("mark", {}, marked), after),
    h("p", {}, prose(label)),
    help && h("p", {}, prose(help)),
    shortDeck !== null && h("p", {}, t("app.short-deck", { n: shortDeck })),
    editor?.isWhole ? h("button", { className: "link", onclick }, place) : h("p", {}, place),
  );
}
