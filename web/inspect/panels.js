// The parts of the page that are text: the source, the variables, and what was found.

import { button, div, fill, h } from "../common/dom.js";
/** @import { Words } from "../common/words.js" */
/** @import { Place, Step } from "./film.js" */

/**
 * The source, with the line that has just run and the values on it. A click on a line goes to the
 * next time that it runs.
 *
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export function source(place, signal) {
  const { sources, steps, statements, values } = place.film;
  const rows = sources.map(({ text }, file) =>
    text.split(/\r?\n/).map((code, index) => {
      const runs = (/** @type {Step} */ step) => step.file === file && step.line === index + 1;
      const row = div(
        "row",
        h("span", { className: "number" }, `${index + 1}`),
        h("code", {}, code),
      );
      row.classList.toggle(
        "fault",
        statements.some(({ fault, step }) => fault && runs(steps[step])),
      );
      row.classList.toggle(
        "witness",
        statements.some(({ lines }) => lines.some((step) => runs(steps[step]))),
      );
      row.onclick = () => {
        const next = steps.findIndex((step, at) => at > place.index && runs(step));
        const index = next >= 0 ? next : steps.findIndex(runs);
        if (index >= 0 && getSelection()?.isCollapsed) place.seek(index);
      };
      return row;
    }),
  );
  const [title, named] = [h("h2"), h("div", { id: "values" })];
  const listing = h("div", { id: "source", tabIndex: 0, translate: false });
  let shownFile = -1;

  function update() {
    const { file, line } = place.before;
    if (file !== shownFile) fill(listing, ...(rows[file] ?? []));
    title.textContent = sources[(shownFile = file)]?.name ?? "";
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = rows[file]?.[line - 1];
    if (!row) return;
    row.ariaCurrent = "step";
    row.after(named);
    const pairs = values[place.before.values];
    fill(
      named,
      ...pairs.map(([name, value]) =>
        h("span", { className: value.includes("→") ? "changed" : "" }, assignment(name, value)),
      ),
    );
    const offset = row.offsetTop - listing.scrollTop;
    if (offset < 40 || offset > listing.clientHeight - 100) {
      listing.scrollTop = row.offsetTop - listing.clientHeight / 2.5;
    }
  }
  place.addEventListener("change", update, { signal });
  return h("section", { id: "code" }, title, listing);
}

/** @type {(name: string, value: string) => string} */
const assignment = (name, value) =>
  value.startsWith("→") ? `${name} ${value}` : `${name} = ${value}`;

/**
 * The variables of each call, innermost first, and then the global ones and the output.
 *
 * @param {Place} place
 * @param {Words} words
 * @param {AbortSignal} signal
 */
export function variables(place, words, signal) {
  const { scopes, texts, output } = place.film;
  const element = h("section", { id: "variables", tabIndex: 0 });

  function update() {
    const groups = place.scoped.scopes.map((index, depth) => {
      const [name, pairs] = scopes[index];
      const old = new Map(scopes[place.before.scopes[depth]][1]);
      const cells = pairs.flatMap(([key, value]) => [
        h("dt", {}, texts[key]),
        h("dd", { className: old.get(key) === value ? "" : "changed" }, texts[value]),
      ]);
      const title = depth === 0 ? words.text("inspect.globals") : name;
      return cells.length
        ? [div("", h("h2", {}, title), h("dl", { translate: false }, ...cells))]
        : [];
    });
    const printed = output.slice(0, place.after.printed);
    const title = h("h2", {}, words.text("inspect.output"));
    fill(element, ...groups.reverse().flat(), printed && title, printed && h("pre", {}, printed));
  }
  place.addEventListener("change", update, { signal });
  return element;
}

/**
 * What the recording shows. Each sentence leads to its step.
 *
 * @param {Place} place
 * @param {Words} words
 * @param {AbortSignal} signal
 */
export function findings(place, words, signal) {
  const buttons = place.film.statements.map(({ step, what, fault }, index) => {
    const element = button(
      `finding-${index}`,
      () => place.seek(step),
      ...withCode(what[words.language]),
    );
    element.className = fault ? "finding fault" : "finding";
    const update = () => (element.ariaCurrent = place.index === step ? "step" : null);
    place.addEventListener("change", update, { signal });
    return element;
  });
  return h("div", { id: "findings" }, ...buttons);
}

/**
 * A sentence, with what stands between backticks as code.
 *
 * @param {string} text
 */
export const withCode = (text) =>
  text.split("`").map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
