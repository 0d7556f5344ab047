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
import { DEFAULTS, versionMenu } from "./settings.js";
import { keep, recall } from "./storage.js";
import { t, words } from "./words.js";

/** How to run a program on the saved input, in each shell. */
const COMMANDS = {
  "Windows cmd": "main.exe < input.txt > output.txt",
  PowerShell: 'cmd /c "main.exe < input.txt > output.txt"',
  "Linux, macOS": "./main < input.txt > output.txt",
};

/** @typedef {import("./parts/editor.js").Content} Content */

/**
 * What each game's boxes held when its screen was left, which may be too long to store.
 *
 * @type {Record<string, { own?: Content, output?: Content }>}
 */
const left = { accordion: {}, zuma: {} };

/** @param {import("./address.js").Visit} visit */
export function mistakeScreen({ game, signal }) {
  const { judge, final } = DEFAULTS;
  const defaults = { judge, final, index: 0, isOwn: false, own: "", output: "" };
  const state = recall(`mistake.${game}`, defaults);
  const options = () => ({
    game,
    judge: state.judge,
    final: state.final,
    language: words.language,
  });
  let inputs = 0;

  const offered = printout("test-input", t("app.mistake.input"));
  const counter = h("span", { id: "counter", className: "faint" });
  const source = div("stack");
  const result = h("div", { id: "finding", className: "stack", ariaLive: "polite" });
  const theater = new Theater(signal);
  const after = div("stack");
  const activity = new Activity(signal, () => show(notice("note", t("app.stopped"))));

  /** @type {(name: "own" | "output", label: string, placeholder: string) => Editor} */
  const editorFor = (name, label, placeholder) => {
    const onChange = async () => {
      left[game][name] = editor.content;
      if (output.content) check();
      else show();
      state[name] = (await editor.text().catch(() => undefined)) ?? "";
      keep(state);
    };
    const content = left[game][name] ?? state[name];
    const editor = new Editor({ id: name, label, placeholder, content, onChange });
    return editor;
  };
  const own = editorFor("own", t("app.input"), t(`app.replay.format.${game}`));
  const invitation = `${t("app.mistake.paste")}\n${t("app.mistake.nothing")}`;
  const output = editorFor("output", t("app.mistake.output"), invitation);

  /** Shows a result, or with none, what will be shown. @param {...import("../common/dom.js").Child} parts */
  function show(...parts) {
    const waiting = div("empty", icon("mistake"), h("p", {}, t("app.mistake.waiting")));
    fill(result, ...(parts.length > 0 ? parts : [waiting]));
    theater.clear();
    fill(after);
  }

  /** Shows the input in step 1, and then the finding for it. */
  function offer() {
    activity.cancel();
    keep(state);
    show();
    drawSource();
    const all = testInputs(options());
    inputs = all.length;
    if (!all[state.index]) state.index = 0;
    print(offered, all[state.index]);
    counter.textContent = t("app.mistake.counter", { index: state.index + 1, count: inputs });
    if (output.content) check();
  }

  /**
   * Changes the input. An output belongs to one input, so its box is emptied.
   *
   * @param {Partial<typeof state>} change
   */
  function switchTo(change) {
    Object.assign(state, change, { output: "" });
    left[game].output = "";
    output.show("");
    offer();
  }

  function drawSource() {
    const hadFocus = source.contains(document.activeElement);
    const label = t(state.isOwn ? "app.mistake.use-offered" : "app.mistake.use-own");
    const swap = () => switchTo({ isOwn: !state.isOwn });
    const other = h("button", { id: "swap", className: "link", onclick: swap }, label);
    const saveInput = () => save("input.txt", offered.textContent);
    const takeAway = [
      copier("copy", offered, "primary"),
      button("save", t("app.save"), saveInput, { icon: "save" }),
    ];
    counter.hidden = state.isOwn;
    if (state.isOwn) fill(source, own.element, div("buttons", own.opener(), other));
    else fill(source, offered, div("buttons", ...takeAway, other));
    if (hadFocus) other.focus();
  }

  async function check() {
    const input = state.isOwn ? own.content : offered.textContent;
    try {
      const request = { input, output: output.content, options: options() };
      const finding = await activity.run(t("app.mistake.comparing"), "compare", request);
      if (!finding) return;
      const { verdict, steps } = report(finding, game);
      show(...verdict, onward(finding));
      if (finding.replay) theater.show(finding.replay);
      fill(after, steps);
    } catch (error) {
      const title = Object(error).diagnostic && h("h2", {}, t("app.mistake.bad-input"));
      show(title, ...failure(error, own));
    }
  }

  /** What to do next. @param {import("../../wasm/pkg/engine.js").Finding} finding */
  function onward({ verdict, mistakes }) {
    if (mistakes.length > 0) return h("p", { className: "faint" }, t("app.mistake.mend"));
    if (state.isOwn) return undefined;
    const isLast = state.index + 1 >= inputs;
    const go = () => {
      switchTo({ index: isLast ? 0 : state.index + 1 });
      document.getElementById("copy")?.focus();
    };
    const outcome = verdict === "AC" ? "right" : "unnamed";
    const command = `knockon ${game} check${state.final ? " --final" : ""} main.cpp`;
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
    own.flush();
    output.flush();
    await check();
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
        versionMenu(game, state, () => switchTo({ index: 0 })),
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
        ),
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
  return screen;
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
