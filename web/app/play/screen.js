// The Play screen: a board, the buttons around it, and the solver's help.

import { Accordion, Zuma } from "../../../wasm/pkg/engine.js";
import { forgetLink } from "../address.js";
import { div, fill, h } from "../../common/dom.js";
import { Activity } from "../parts/activity.js";
import { anySeed, button, folded, menu } from "../parts/controls.js";
import { failure, notice } from "../parts/notice.js";
import { share } from "../parts/share.js";
import { Theater } from "../parts/viewer.js";
import { DEFAULTS, rulesMenu } from "../settings.js";
import { keep, like, recall } from "../storage.js";
import { t } from "../words.js";
import { Table } from "./accordion.js";
import { Coach } from "./coach.js";
import { Track } from "./zuma.js";

/**
 * @typedef {Table | Track} Board
 *
 * @typedef {object} Listener How a board reports to the screen.
 * @property {(sentence?: string) => void} moved A move was made. The coach's have no sentence.
 * @property {(sentence: string) => void} say Something else is worth saying.
 */

/** The cards or beads of each level. */
const SIZES = {
  accordion: { easy: 12, medium: 26, hard: 52 },
  zuma: { easy: 8, medium: 14, hard: 20 },
};

/** @param {import("../address.js").Visit} visit */
export function playScreen({ game, shared, signal }) {
  const state = recall(`play.${game}`, {
    level: "easy",
    rules: DEFAULTS.rules,
    saved: "",
    step: 0,
  });
  const says = h("div", { id: "says", className: "says", role: "status" });
  const stage = div("stage");
  const theater = new Theater(signal);
  const activity = new Activity(signal, () => say(t("app.stopped")));
  const coach = new Coach({ game, activity, say, seek });
  signal.addEventListener("abort", () => coach.stop());
  /** @type {Board | undefined} */
  let board;

  /** @param {...import("../../common/dom.js").Child} children */
  function say(...children) {
    fill(says, ...children);
  }

  /** @type {Listener} */
  const listener = {
    say,
    moved(sentence) {
      coach.stop();
      changed(sentence);
    },
  };

  /**
   * Puts a saved game on the board. It throws if the text is not one.
   *
   * @param {string} saved
   * @param {number} step
   */
  function load(saved, step) {
    const loaded =
      game === "zuma"
        ? new Track(Zuma.load(saved), listener)
        : new Table(Accordion.load(saved), listener);
    loaded.game.seek(Math.max(step, loaded.firstStep));
    board = loaded;
    if (board instanceof Table) state.rules = board.game.rules;
    Object.assign(state, { saved, step });
    showBoard();
  }

  function showBoard() {
    theater.clear();
    board?.draw();
    fill(stage, board?.element);
    refresh(t(`app.play.start.${game}`));
  }

  /** Stores the game after a change. @param {string} [sentence] */
  function changed(sentence) {
    if (!board) return;
    forgetLink();
    keep(Object.assign(state, { saved: board.game.save(), step: board.game.step }));
    refresh(sentence);
  }

  /** @param {string} [sentence] What to say, unless the game is over. */
  function refresh(sentence) {
    if (!board) return;
    const { step, steps, isWon } = board.game;
    const isWatching = theater.viewer !== undefined;
    enable(undo, !isWatching && step > board.firstStep);
    enable(redo, !isWatching && step < steps);
    for (const it of [hint, ask, finish]) enable(it, !isWatching && !isWon);
    enable(watch, isWatching || step > board.firstStep);
    watch.lastElementChild?.replaceChildren(t(isWatching ? "app.play.back" : "app.play.watch"));
    stage.classList.toggle("won", isWon && !isWatching);
    if (isWatching) say();
    else if (isWon) say(notice("good", h("strong", {}, board.victory()), again));
    else if (board.isStuck)
      say(notice("warning", t(`app.play.stuck.${game}`), coach.rescuer(board)));
    else if (sentence) say(sentence);
  }

  /** @param {number} step */
  function seek(step) {
    if (!board) return;
    coach.stop();
    board.game.seek(step);
    board.draw();
    changed(t("app.play.after", { n: step - board.firstStep }));
  }

  async function newGame() {
    coach.stop();
    const sizes = /** @type {Record<string, number>} */ (SIZES[game]);
    const rules = state.rules === "classic" ? state.rules : DEFAULTS.rules;
    const request = { game, seed: anySeed(), size: sizes[state.level] ?? sizes.easy, rules };
    try {
      const saved = await activity.run(t("app.play.dealing"), "puzzle", request);
      if (saved === undefined) return false;
      load(saved, 0);
      keep(state);
      return true;
    } catch (error) {
      say(...failure(error));
      return false;
    }
  }

  const startOver = async () => (await newGame()) && forgetLink();

  function toggleReplay() {
    if (!board || theater.viewer) return showBoard();
    coach.stop();
    fill(stage, theater.element);
    theater.show(board.game.replay(), { step: board.firstStep }).play();
    refresh();
  }

  /** @type {(id: string, act: (board: Board) => unknown, icon?: import("../parts/icons.js").Icon) => HTMLButtonElement} */
  const action = (id, act, icon) => {
    const it = button(id, t(`app.play.${id}`), () => board && !it.ariaDisabled && act(board), {
      icon,
    });
    return it;
  };
  const undo = action("undo", ({ game }) => seek(game.step - 1), "undo");
  const redo = action("redo", ({ game }) => seek(game.step + 1), "redo");
  const hint = action("hint", (board) => coach.hint(board), "hint");
  const ask = action("ask", (board) => coach.ask(board));
  const finish = action("finish", (board) => coach.finish(board));
  const watch = action("watch", toggleReplay, "replay");
  const link = action(
    "share",
    ({ game: it }) =>
      share({ game, screen: "play" }, { data: { saved: it.save() }, step: it.step }),
    "share",
  );
  const again = button(
    "play-again",
    t("app.play.again"),
    () => startOver().then(() => board?.focus()),
    { look: "primary" },
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isBusy = event.target instanceof Element && event.target.closest("select, dialog");
    if (isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    ({ u: undo, r: redo, h: hint })[event.key.toLowerCase()]?.click();
  }
  addEventListener("keydown", onKey, { signal });

  /** Loads a game from a link or from storage, and tells whether it was whole. @type {(saved: string, step: number) => boolean} */
  function tryLoad(saved, step) {
    try {
      load(saved, step);
      return true;
    } catch {
      return false;
    }
  }
  const isShared = shared && tryLoad(like({ saved: "" }, shared.data).saved, shared.step);
  if (!isShared && !tryLoad(state.saved, state.step)) newGame();

  /** @type {(name: "level" | "rules") => (value: string) => void} */
  const choose = (name) => (value) => {
    Object.assign(state, { [name]: value });
    startOver();
  };
  const levels = Object.entries(SIZES[game]).map(([level, n]) => {
    const size = t(game === "zuma" ? "count.beads" : "count.cards", { n });
    return [level, t(`app.level.${level}`, { size })];
  });

  return div(
    "screen",
    shared && !isShared && notice("error", t("app.link.damaged")),
    h("p", { className: "lead" }, t(`app.play.lead.${game}`)),
    div(
      "setup",
      menu("level", t("app.level"), Object.fromEntries(levels), state.level, choose("level")),
      game === "accordion" && rulesMenu(state.rules, choose("rules")),
      button("new", t("app.play.new"), startOver, { icon: "random" }),
    ),
    stage,
    says,
    div("actions", div("buttons", undo, redo, hint, ask, finish), div("buttons", watch, link)),
    folded(
      t("app.play.keys"),
      h("p", {}, t(`app.play.keys.${game}`)),
      h("p", {}, t("app.play.keys.both")),
    ),
    activity.element,
  );
}

/**
 * Turns a button on or off. Unlike `disabled`, this leaves the focus on it.
 *
 * @param {HTMLButtonElement} button
 * @param {boolean} isOn
 */
function enable(button, isOn) {
  button.ariaDisabled = isOn ? null : "true";
}
