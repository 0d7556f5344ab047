// The Replay screen: an input, the judge's output for it, and the viewer.

import accordionExample from "../../examples/decks.txt";
import { div, fill, h } from "../common/dom.js";
import zumaExample from "./example.txt";
import { Activity } from "./parts/activity.js";
import { anySeed, button } from "./parts/controls.js";
import { Editor } from "./parts/editor.js";
import { failure, notice, warned } from "./parts/notice.js";
import { copier, print, printout, save } from "./parts/printout.js";
import { share } from "./parts/share.js";
import { Theater } from "./parts/viewer.js";
import { DEFAULTS, readOptions, settingsForm, sizeOptions } from "./settings.js";
import { t } from "./words.js";
import { glimpse, isBlank, partsOf, wholeOf } from "./work/content.js";
import { deskOf } from "./work/desk.js";
import { waysBack } from "./work/earlier.js";
import { like } from "./work/storage.js";

/**
 * @typedef {import("./address.js").Game} Game
 * @typedef {import("./work/content.js").Content} Content
 * @typedef {import("./settings.js").Settings & { text: Content, isRandom: boolean }} Data
 */

const EXAMPLES = { accordion: accordionExample, zuma: zumaExample };
/** At step 0 Accordion's table is empty, which makes a poor first sight. */
const EXAMPLE_STEP = 12;
/** How many bytes of output the box shows. Saving gives the rest. */
const MAX_SHOWN = 2 ** 20;

/**
 * Where the viewer stood at each address, for as long as the work there stays as it is.
 *
 * @type {Map<string, { work: string, step?: number, deck?: number }>}
 */
const places = new Map();

/** @type {(game: Game) => import("./work/desk.js").Kind<Data>} */
const kindOf = (game) => ({
  name: `replay.${game}`,
  defaults: { ...DEFAULTS, text: EXAMPLES[game], isRandom: false },
  summary: ({ text, isRandom }) =>
    isRandom || text === EXAMPLES[game] || isBlank(text) ? undefined : glimpse(text),
});

/** @param {import("./address.js").Visit} visit */
export function replayScreen(visit) {
  const { game, shared, signal } = visit;
  const linked = shared && like({ ...kindOf(game).defaults, text: "" }, shared.data);
  const desk = deskOf(kindOf(game), linked);
  const ways = waysBack(desk, visit);

  const editor = new Editor({
    id: "input",
    label: t("app.input"),
    placeholder: t(`app.replay.format.${game}`),
    content: desk.data.text,
    onEdit: (text, isNew) => desk[isNew ? "replace" : "change"]({ text, isRandom: false }),
    onSettle: update,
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

  /** @param {number} [maxOutput] */
  function findAnswer(maxOutput) {
    // Unless the user asks for the last track alone, the input's size decides.
    const final = desk.data.final || undefined;
    const options = { ...readOptions(game, desk.data), final, maxOutput };
    const request = wholeOf(desk.data.text).then((input) => ({ input, options }));
    return activity.run(t("app.replay.answering"), "answer", request);
  }

  async function update() {
    setOutput(undefined);
    fill(problems);
    if (isBlank(desk.data.text)) {
      activity.cancel();
      return theater.clear(div("empty", t("app.replay.empty")));
    }
    try {
      const found = await findAnswer(MAX_SHOWN);
      if (typeof found === "string") return handOver(found);
      if (!found) return;
      setOutput(found);
      fill(problems, ...warned(found.warnings, editor));
    } catch (error) {
      fill(problems, ...failure(error, editor));
      return theater.clear(div("empty", t("app.replay.mend")));
    }
    await watch();
  }

  /** Where to open the viewer. */
  function place() {
    const [work, left] = [JSON.stringify(desk.data), places.get(location.hash)];
    if (left?.work === work) return left;
    const step = desk.data.text === EXAMPLES.accordion ? EXAMPLE_STEP : undefined;
    const isAsLinked = shared && work === JSON.stringify(linked);
    return isAsLinked ? { work, step: shared.step, deck: shared.deck } : { work, step };
  }

  async function watch() {
    try {
      const { text } = desk.data;
      const options = { ...readOptions(game, desk.data), name: partsOf(text).name || undefined };
      const request = wholeOf(text).then((input) => ({ input, options }));
      const { work, ...start } = place();
      const replay = await activity.run(t("app.replay.recording"), "replay", request);
      if (!replay) return;
      const viewer = theater.show(replay, start);
      viewer.addEventListener("change", () => {
        places.set(location.hash, { work, step: viewer.step, deck: viewer.deck });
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
    const isLarge = found?.isFinal && !desk.data.final;
    fill(
      remarks,
      found?.isCut && notice("note", t("app.replay.cut")),
      isLarge && notice("note", t("app.replay.large")),
    );
  }

  /** Moves an input to its own game's screen, and leaves this one as it was. @param {Game} other */
  function handOver(other) {
    deskOf(kindOf(other)).replace({ text: desk.data.text, isRandom: false });
    desk.withdraw();
    location.hash = `#${other}/replay`;
  }

  /** @param {() => Promise<void>} work */
  const reported = (work) => work().catch((error) => fill(problems, ...failure(error)));

  function saveOutput() {
    return reported(async () => {
      const whole = await findAnswer();
      if (typeof whole === "object") save("answer.txt", whole.output);
      if (!theater.viewer) await watch();
    });
  }

  function generate() {
    const form = options.querySelector("form");
    if (form?.checkValidity() === false) {
      options.open = true;
      return form.reportValidity();
    }
    return reported(async () => {
      const request = { ...sizeOptions(game, desk.data), seed: anySeed() };
      const made = await activity.run(t("app.replay.generating"), "generate", request);
      if (made !== undefined) editor.enter(made, (text) => desk.replace({ text, isRandom: true }));
    });
  }

  async function shareInput() {
    const { rules, judge, cards, final } = desk.data;
    const { text, key } = partsOf(desk.data.text);
    const { step = 0, deck } = theater.viewer ?? {};
    const data = { text, ...(game === "zuma" ? { final } : { rules, judge, cards }) };
    await share(visit, key ? undefined : { data, step, deck });
  }

  function showExample() {
    desk.replace({ text: EXAMPLES[game], cards: DEFAULTS.cards, isRandom: false });
    visit.redraw();
  }

  const options = settingsForm(game, desk, update);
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
          ways.list,
          button("share", t("app.share"), shareInput, { icon: "share", look: "quiet" }),
        ),
        editor.element,
        div(
          "buttons",
          editor.opener(),
          button("random", t("app.replay.random"), generate),
          button("example", t("app.replay.example"), showExample),
          ways.back,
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
  update();
  return [ways.notices, screen];
}
