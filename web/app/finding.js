// A finding, laid out: the verdict, the mistakes, the first wrong line, and the right steps.

import { div, h } from "../common/dom.js";
import { folded } from "./parts/controls.js";
import { notice, prose } from "./parts/notice.js";
import { print, printout } from "./parts/printout.js";
import { t } from "./words.js";

/** @typedef {import("../../wasm/pkg/engine.js").TaskOptions} Task */

/** How many characters of a line are shown before, and from, its first difference. */
const BEFORE = 32;
const AFTER = 48;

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
 * The right line above the user's, each marked from where they part.
 *
 * @param {import("../../wasm/pkg/engine.js").Difference} difference
 * @param {number} index The second difference is the first with the format put right.
 */
function compared({ line, expected, got }, index) {
  const [right, theirs] = [expected, got].map((it) => [...(it ?? "").replace(/\r\n$/, "\n")]);
  let parting = 0;
  while (parting < right.length && right[parting] === theirs[parting]) parting++;
  const title = t(index ? "app.finding.line.format-aside" : "app.finding.line", { line });
  return div(
    "panel difference",
    h("h3", {}, title),
    h(
      "dl",
      {},
      h("dt", {}, t("app.finding.expected")),
      h("dd", { className: "right" }, marked(right, parting) ?? t("app.finding.no-more")),
      h("dt", {}, t("app.finding.got")),
      h("dd", { className: "wrong" }, marked(theirs, parting) ?? t("app.finding.ended")),
    ),
  );
}

/**
 * @param {string[]} line Its characters, with its line end if it has one.
 * @param {number} parting
 */
function marked(line, parting) {
  if (line.length === 0) return undefined;
  const start = Math.max(0, parting - BEFORE);
  const same = (start > 0 ? "…" : "") + line.slice(start, parting).join("");
  // White space is drawn where it is the difference, since it could not be seen.
  const [first = "", ...rest] = line.slice(parting, parting + AFTER);
  const sign = { "\n": "↵", " ": "␣", "\t": "⇥", "\r": "␍" }[first] ?? first;
  const tail = rest.join("").replace("\n", "") + (line.length > parting + AFTER ? "…" : "");
  return h("code", { translate: false }, same, h("mark", {}, sign + tail));
}
