// A finding, laid out: the verdict, the mistakes, the first wrong line, and the right steps.

import { draw, pieces } from "../common/difference.js";
import { div, h } from "../common/dom.js";
import { folded } from "./parts/controls.js";
import { notice, prose } from "./parts/notice.js";
import { print, printout } from "./parts/printout.js";
import { t } from "./words.js";

/** @typedef {import("../../wasm/pkg/engine.js").TaskOptions} Task */

/**
 * @param {import("../../wasm/pkg/engine.js").Finding} finding
 * @param {Task} task
 */
export function report({ verdict, headline, mistakes, differences, trigger, notes, steps }, task) {
  const code = h("span", { id: "verdict", className: `verdict ${verdict}` }, verdict);
  const written = printout("right-steps", t("app.finding.steps"));
  print(written, steps);
  return {
    verdict: [
      h("h2", { className: "headline" }, code, prose(headline)),
      ...mistakes.map((it) => titled("mistake", t("app.finding.mistake"), advice(it, task))),
      ...differences.map(compared),
      trigger && titled("trigger", t("app.finding.trigger"), trigger),
      ...notes.map((note) => notice("note", prose(note))),
    ],
    steps: steps && folded(t(`app.finding.steps.${task.game}`), written),
  };
}

/** @type {(className: string, title: string, text: string) => HTMLElement} */
const titled = (className, title, text) =>
  div(`panel ${className}`, h("h3", {}, title), h("p", {}, prose(text)));

/**
 * The engine's advice, unless that names a flag of the command where the page has a menu.
 *
 * @param {{ name: string, advice: string }} mistake
 * @param {Task} task
 */
function advice({ name, advice }, { final, judge }) {
  if (name === "other-version") return t(final ? "app.advice.every-shot" : "app.advice.only-last");
  return name === "plural" && judge === "uva" ? t("app.advice.plural") : advice;
}

/**
 * The right line above the user's, each marked where they differ.
 *
 * @param {import("../../wasm/pkg/engine.js").Difference} difference
 * @param {number} index The second difference is the first with the format put right.
 */
function compared({ line, expected, got, marks }, index) {
  const [right, theirs] = [marked(expected, marks, 0), marked(got, marks, 1)];
  const title = t(index ? "app.finding.line.format-aside" : "app.finding.line", { line });
  return div(
    "panel difference",
    h("h3", {}, title),
    h(
      "dl",
      {},
      h("dt", {}, t("app.finding.expected")),
      h("dd", { className: "right" }, right ?? t("app.finding.no-more")),
      h("dt", {}, t("app.finding.got")),
      h("dd", { className: "wrong" }, theirs ?? t("app.finding.ended")),
    ),
  );
}

/**
 * @param {string | null} line With its line end, if it has one.
 * @param {import("../common/difference.js").Mark[]} marks
 * @param {0 | 1} side
 */
function marked(line, marks, side) {
  if (line === null) return undefined;
  const body = line.replace(/\r?\n$/, "");
  const shown = pieces(body, marks, side);
  // With no other mark, or nothing else to show, it is the line end that matters.
  if (marks.length === 0 || body === "")
    shown.push({ text: body === line ? "" : "\n", isMarked: true });
  return h("code", { translate: false }, ...shown.map(draw));
}
