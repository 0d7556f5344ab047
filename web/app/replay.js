// The Replay screen: an input, the judge's output for it, and the viewer.

import accordionExample from "../../examples/decks.txt";
import zumaExample from "./example.txt";
import { forgetLink } from "./address.js";
import { div, fill, h } from "../common/dom.js";
import { Activity } from "./parts/activity.js";
import { anySeed, button } from "./parts/controls.js";
import { Editor } from "./parts/editor.js";
import { failure, notice, warned } from "./parts/notice.js";
import { copier, print, printout, save } from "./parts/printout.js";
import { share } from "./parts/share.js";
import { Theater } from "./parts/viewer.js";
import { DEFAULTS, readOptions, settingsForm, sizeOptions } from "./settings.js";
import { keep, like, recall } from "./storage.js";
import { t } from "./words.js";

const EXAMPLES = { accordion: accordionExample, zuma: zumaExample };
const EXAMPLE_STEP = 12;
/** How many bytes of output the box shows. Saving gives the rest. */
const MAX_SHOWN = 2 ** 20;

/**
 * What each game's screen held when it was left. Unlike the settings, it is gone after a reload.
 *
 * @type {Record<string, { content?: import("./parts/editor.js").Content, step?: number, deck?: number }>}
 */
const left = { accordion: {}, zuma: {} };

/** @param {import("./address.js").Visit} visit */
export function replayScreen({ game, shared, signal }) {
  const settings = recall(`replay.${game}`, { ...DEFAULTS, text: EXAMPLES[game] });
  if (shared) {
    Object.assign(settings, like({ ...DEFAULTS, text: "" }, shared.data));
    left[game] = { step: shared.step, deck: shared.deck };
  }

  // At step 0 the table is empty, which makes a poor first sight.
  if (settings.text === EXAMPLES.accordion && !left[game].content) left[game].step ??= EXAMPLE_STEP;

  const editor = new Editor({
    id: "input",
    label: t("app.input"),
    placeholder: t(`app.replay.format.${game}`),
    content: left[game].content ?? settings.text,
    onChange: changed,
  });
  const problems = h("div", { id: "problems", className: "stack", ariaLive: "polite" });
  const answer = printout("answer", t("app.replay.output"));
  const remarks = h("div", { id: "remarks", className: "stack" });
  const copy = copier("copy", answer, "quiet");
  const saveAll = button("save", t("app.save"), saveOutput, { icon: "save", look: "quiet" });
  const theater = new Theater(signal);
  const activity = new Activity(signal, () => {
    const again = button("again", t("app.again"), update);
    theater.clear(div("empty", h("p", {}, t("app.stopped")), again));
  });

  async function changed() {
    left[game] = { content: editor.content };
    if (!signal.aborted) {
      forgetLink();
      update();
    }
    await keepInput();
  }

  async function keepInput() {
    settings.text = (await editor.text().catch(() => undefined)) ?? settings.text;
    keep(settings);
  }

  /** @param {number} [maxOutput] */
  function answerRequest(maxOutput) {
    // Unless the user asks for the last track alone, the input's size decides.
    const final = settings.final || undefined;
    return { input: editor.content, options: { ...readOptions(game, settings), final, maxOutput } };
  }

  async function update() {
    const input = editor.content;
    setOutput(undefined);
    fill(problems);
    if (typeof input === "string" && !input.trim()) {
      activity.cancel();
      return theater.clear(div("empty", t("app.replay.empty")));
    }
    try {
      const found = await activity.run(
        t("app.replay.answering"),
        "answer",
        answerRequest(MAX_SHOWN),
      );
      if (typeof found === "string") return handOver(found);
      if (!found) return;
      setOutput(found);
      fill(problems, ...warned(found.warnings, editor));
    } catch (error) {
      fill(problems, ...failure(error, editor));
      return theater.clear(div("empty", t("app.replay.mend")));
    }
    await watch(input);
  }

  /** @param {import("./parts/editor.js").Content} input */
  async function watch(input) {
    try {
      const options = { ...readOptions(game, settings), name: editor.name || undefined };
      const replay = await activity.run(t("app.replay.recording"), "replay", { input, options });
      if (!replay) return;
      const { step, deck } = left[game];
      const viewer = theater.show(replay, { step, deck });
      viewer.addEventListener("change", () => {
        Object.assign(left[game], { step: viewer.step, deck: viewer.deck });
      });
    } catch (error) {
      // The viewer refuses a deck that the input lacks, and only a link can ask for one.
      const damaged = error instanceof RangeError && [notice("error", t("app.link.damaged"))];
      theater.clear(div("empty", ...(damaged || failure(error))));
    }
  }

  /** @param {import("../../wasm/pkg/engine.js").Answer | undefined} found */
  function setOutput(found) {
    print(answer, found?.output ?? "");
    copy.disabled = !found || found.isCut;
    saveAll.disabled = !found;
    const isLarge = found?.isFinal && !settings.final;
    fill(
      remarks,
      found?.isCut && notice("note", t("app.replay.cut")),
      isLarge && notice("note", t("app.replay.large")),
    );
  }

  /** Moves an input that is the other game's to that game's screen. @param {string} other */
  function handOver(other) {
    left[other] = { content: editor.content };
    left[game] = {};
    settings.text = EXAMPLES[game];
    keep(settings);
    location.hash = `#${other}/replay`;
  }

  /** @param {() => Promise<void>} work */
  const reported = (work) => work().catch((error) => fill(problems, ...failure(error)));

  function saveOutput() {
    return reported(async () => {
      const whole = await activity.run(t("app.replay.answering"), "answer", answerRequest());
      if (typeof whole === "object") save("answer.txt", whole.output);
      if (!theater.viewer) await watch(editor.content);
    });
  }

  function generate() {
    const form = options.querySelector("form");
    if (form?.checkValidity() === false) {
      options.open = true;
      return form.reportValidity();
    }
    return reported(async () => {
      const request = { ...sizeOptions(game, settings), seed: anySeed() };
      const text = await activity.run(t("app.replay.generating"), "generate", request);
      if (text !== undefined) editor.enter(text);
    });
  }

  async function shareInput() {
    const text = await editor.text();
    const { rules, judge, cards, final } = settings;
    const { step = 0, deck } = theater.viewer ?? {};
    const data = { text, ...(game === "zuma" ? { final } : { rules, judge, cards }) };
    await share({ game, screen: "replay" }, text === undefined ? text : { data, step, deck });
  }

  function showExample() {
    settings.cards = DEFAULTS.cards;
    const field = options.querySelector("input#cards");
    if (field instanceof HTMLInputElement) field.valueAsNumber = settings.cards;
    editor.enter(EXAMPLES[game]);
  }

  const options = settingsForm(game, settings, changed, () => keep(settings));
  const screen = div(
    "screen",
    h("p", { className: "lead" }, t(`app.replay.lead.${game}`)),
    div(
      "column",
      h(
        "section",
        { className: "panel" },
        div(
          "heading",
          h("h2", {}, t("app.input")),
          button("share", t("app.share"), shareInput, { icon: "share", look: "quiet" }),
        ),
        editor.element,
        div(
          "buttons",
          editor.opener(),
          button("random", t("app.replay.random"), generate),
          button("example", t("app.replay.example"), showExample),
        ),
        problems,
        options,
      ),
      h(
        "section",
        { className: "panel output" },
        div("heading", h("h2", {}, t("app.replay.output")), copy, saveAll),
        answer,
        remarks,
      ),
    ),
    h("section", { className: "watch", ariaLabel: t("app.screen.replay") }, theater.element),
    activity.element,
  );
  editor.takeDrops(screen);
  if (left[game].content) keepInput();
  update();
  return screen;
}
