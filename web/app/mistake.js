// The "Find my mistake" screen: a test input, the output of the user's program, and the finding.

import { testInputs } from "../../wasm/pkg/engine.js";
import { div, fill, h } from "../common/dom.js";
import { report } from "./finding.js";
import { Activity } from "./parts/activity.js";
import { button, folded } from "./parts/controls.js";
import { Editor } from "./parts/editor.js";
import { icon } from "./parts/icons.js";
import { failure, notice } from "./parts/notice.js";
import { copier, print, printout, save } from "./parts/printout.js";
import { Theater } from "./parts/viewer.js";
import { DEFAULTS, strictMenu, versionMenu } from "./settings.js";
import { t, words } from "./words.js";
import { glimpse, isBlank, isOutdated, partsOf, wholeOf } from "./work/content.js";
import { deskOf } from "./work/desk.js";
import { waysBack } from "./work/earlier.js";

/** How to run a program on the saved input, in each shell. */
const COMMANDS = {
  "Windows cmd": "main.exe < input.txt > output.txt",
  PowerShell: 'cmd /c "main.exe < input.txt > output.txt"',
  "Linux, macOS": "./main < input.txt > output.txt",
};

/** @typedef {import("./work/content.js").Content} Content */

const EMPTY = {
  judge: DEFAULTS.judge,
  final: DEFAULTS.final,
  strict: false,
  /** Which test input is offered. */
  index: 0,
  isOwn: false,
  own: /** @type {Content} */ (""),
  output: /** @type {Content} */ (""),
  /** What the output answers: a test input's text, or `OWN`. */
  answers: "",
};
const OWN = "own";

/** @param {typeof EMPTY} data */
function summary({ own, output }) {
  const parts = [own, output].filter((it) => !isBlank(it));
  return parts.map(glimpse).join(" → ") || undefined;
}

/** @param {import("./address.js").Visit} visit */
export function mistakeScreen(visit) {
  const { game, signal } = visit;
  const desk = deskOf({ name: `mistake.${game}`, defaults: EMPTY, summary });
  const ways = waysBack(desk, visit);
  const options = () => {
    const { judge, final, strict } = desk.data;
    return { game, judge, final, strict, language: words.language };
  };
  let inputs = 0;

  const offered = printout("test-input", t("app.mistake.input"));
  const counter = h("span", { id: "counter", className: "faint" });
  const source = div("stack");
  const result = h("div", { id: "finding", className: "stack", ariaLive: "polite" });
  const theater = new Theater(signal);
  const after = div("stack");
  const activity = new Activity(signal, () => show(notice("note", t("app.stopped"))));

  /** What an output that is given now answers. */
  const asked = () => (desk.data.isOwn ? OWN : offered.textContent);

  /** @type {(name: "own" | "output", label: string, placeholder: string) => Editor} */
  const editorFor = (name, label, placeholder) =>
    new Editor({
      id: name,
      label,
      placeholder,
      content: desk.data[name],
      isPastedWhole: name === "output",
      onEdit(content, isNew) {
        const isLoss = isNew && !isBlank(desk.data[name]);
        desk[isLoss ? "replace" : "change"]({ [name]: content, answers: asked() });
      },
      onSettle: update,
    });
  const own = editorFor("own", t("app.input"), t(`app.replay.format.${game}`));
  const invitation = `${t("app.mistake.paste")}\n${t("app.mistake.nothing")}`;
  const output = editorFor("output", t("app.mistake.output"), invitation);

  /** Shows a result in place of the last one. @param {...import("../common/dom.js").Child} parts */
  function show(...parts) {
    fill(result, ...parts);
    theater.clear();
    fill(after);
    output.markLine(0);
  }

  /** Shows why there is no result. @param {string} key */
  function wait(key) {
    activity.cancel();
    show(div("empty", icon("mistake"), h("p", {}, t(key))));
  }

  /** Shows the input in step 1, and then the finding for it. */
  function offer() {
    const all = testInputs(options());
    const index = all[desk.data.index] ? desk.data.index : 0;
    inputs = all.length;
    print(offered, all[index]);
    counter.textContent = t("app.mistake.counter", { index: index + 1, count: inputs });
    drawSource();
    update();
  }

  /** @param {Partial<typeof EMPTY>} change */
  function choose(change) {
    desk.change(change);
    offer();
  }

  function drawSource() {
    const [{ isOwn }, hadFocus] = [desk.data, source.contains(document.activeElement)];
    const label = t(isOwn ? "app.mistake.use-offered" : "app.mistake.use-own");
    const swap = () => choose({ isOwn: !isOwn });
    const other = h("button", { id: "swap", className: "link", onclick: swap }, label);
    const saveInput = () => save("input.txt", offered.textContent);
    const takeAway = [
      copier("copy", offered, "primary"),
      button("save", t("app.save"), saveInput, { icon: "save" }),
    ];
    counter.hidden = isOwn;
    if (isOwn) fill(source, own.element, div("buttons", own.opener(), other));
    else fill(source, offered, div("buttons", ...takeAway, other));
    if (hadFocus) other.focus();
  }

  /** Checks the output unasked, but only against the input that it was given for. */
  function update() {
    if (!desk.data.output) wait("app.mistake.waiting");
    else if (desk.data.answers !== asked()) wait("app.mistake.other-input");
    else check();
  }

  async function check() {
    const { data } = desk;
    if (data.isOwn && isBlank(data.own)) return wait("app.mistake.no-input");
    show(div("empty", h("p", {}, t("app.mistake.comparing"))));
    try {
      const texts = [data.isOwn ? data.own : offered.textContent, data.output].map(wholeOf);
      const request = Promise.all(texts).then(([input, output]) => {
        return { input, output, options: options() };
      });
      const finding = await activity.run(t("app.mistake.comparing"), "compare", request);
      if (!finding) return;
      const { verdict, steps } = report(finding, options());
      show(...verdict, onward(finding));
      if (finding.replay) {
        // The verdict and the advice stand above already.
        Object.assign(Object(finding.replay).against, { report: [] });
        theater.show(finding.replay);
      }
      fill(after, steps);
      const wrong = finding.differences.findLast(({ got }) => got !== null);
      output.markLine(wrong?.line ?? 0);
      if (wrong && document.activeElement?.id !== "output") output.reveal(wrong.line);
    } catch (error) {
      const title = Object(error).diagnostic && h("h2", {}, t("app.mistake.bad-input"));
      show(title, ...failure(error, own));
    }
  }

  /** What to do next. @param {import("../../wasm/pkg/engine.js").Finding} finding */
  function onward({ verdict, mistakes }) {
    const { isOwn, index, final, strict, judge } = desk.data;
    if (mistakes.length > 0) return h("p", { className: "faint" }, t("app.mistake.mend"));
    if (isOwn) return undefined;
    const isLast = index + 1 >= inputs;
    const go = () => {
      desk.replace({ index: isLast ? 0 : index + 1, output: "" });
      output.show("");
      offer();
      document.getElementById("copy")?.focus();
    };
    const outcome = verdict === "AC" ? "right" : "unnamed";
    const flags = [final && "--final", strict && "--strict", judge === "poj" && "--judge poj"];
    const command = ["knockon", game, "check", ...flags, "main.cpp"].filter(Boolean).join(" ");
    return div(
      "onward",
      h("p", {}, t(`app.mistake.${outcome}${isLast ? ".last" : ""}`)),
      isLast && h("code", { translate: false }, command),
      isLast
        ? button("next", t("app.mistake.first"), go)
        : button("next", t("app.mistake.next"), go, { look: "primary" }),
    );
  }

  async function checkAndShow() {
    own.stopWaiting();
    output.stopWaiting();
    if (desk.data.answers !== asked()) desk.change({ answers: asked() });
    if (await isOutdated(desk.data.output)) {
      activity.cancel();
      const changed = t("app.mistake.file-changed", { name: partsOf(desk.data.output).name });
      show(notice("warning", h("p", {}, changed), output.opener("open-again")));
    } else {
      await check();
    }
    result.scrollIntoView({ block: "nearest" });
  }

  const screen = div(
    "screen",
    h("p", { className: "lead" }, t("app.mistake.lead")),
    h(
      "ol",
      { className: "column panel steps" },
      h(
        "li",
        {},
        div("heading", h("h2", {}, t("app.mistake.step.copy")), counter),
        versionMenu(game, desk.data, choose),
        source,
      ),
      h("li", {}, div("heading", h("h2", {}, t("app.mistake.step.run"))), howToRun()),
      h(
        "li",
        {},
        div("heading", h("h2", {}, t("app.mistake.step.paste"))),
        output.element,
        div(
          "buttons",
          button("check", t("app.mistake.check"), checkAndShow, { look: "primary" }),
          output.opener(),
          ways.list,
          ways.back,
        ),
        game === "zuma" && strictMenu(desk.data.strict, choose),
      ),
    ),
    h(
      "section",
      { className: "result stack", ariaLabel: t("app.mistake.result") },
      result,
      theater.element,
      after,
    ),
    activity.element,
  );
  output.takeDrops(screen);
  offer();
  return [ways.notices, screen];
}

function howToRun() {
  const shells = Object.entries(COMMANDS).flatMap(([shell, command]) => [
    h("dt", {}, shell),
    h("dd", {}, h("code", { translate: false }, command)),
  ]);
  return folded(
    t("app.mistake.how"),
    h("p", {}, t("app.mistake.how.window")),
    h("p", {}, t("app.mistake.how.file")),
    h("dl", {}, ...shells),
  );
}
