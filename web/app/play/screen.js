// The Play screen: a board, the buttons around it, and the solver's help.

import { Accordion, Zuma } from "../../../wasm/pkg/engine.js";
import { div, fill, h } from "../../common/dom.js";
import { Activity } from "../parts/activity.js";
import { anySeed, button, folded, menu } from "../parts/controls.js";
import { failure, notice } from "../parts/notice.js";
import { share } from "../parts/share.js";
import { Theater } from "../parts/viewer.js";
import { DEFAULTS, rulesMenu } from "../settings.js";
import { t } from "../words.js";
import { deskOf } from "../work/desk.js";
import { waysBack } from "../work/earlier.js";
import { like } from "../work/storage.js";
import { Table } from "./accordion.js";
import { Coach } from "./coach.js";
import { NO_GAME, SIZES, factsOf, kindOf, levelName, titleOf } from "./saved.js";
import { Track } from "./zuma.js";

/**
 * @typedef {Table | Track} Board
 *
 * @typedef {object} Listener How a board reports to the screen.
 * @property {(sentence: string, mover: Mover) => void} moved
 * @property {(sentence: string) => void} say Something else is worth saying.
 *
 * @typedef {"player" | "solver"} Mover
 */

/** @param {import("../address.js").Visit} visit */
export function playScreen(visit) {
  const { game, shared, signal } = visit;
  const says = h("div", { id: "says", className: "says", role: "status" });
  const title = h("p", { id: "title", className: "faint" });
  const stage = div("stage");
  const theater = new Theater(signal);
  const activity = new Activity(signal, () => say(t("app.stopped")));
  const coach = new Coach({ game, activity, say, seek });
  signal.addEventListener("abort", () => coach.stop());

  /** @param {...import("../../common/dom.js").Child} children */
  function say(...children) {
    fill(says, ...children);
  }

  /** @type {Listener} */
  const listener = {
    say,
    moved(sentence, mover) {
      coach.stop();
      if (!board) return;
      // A move after Undo drops the moves that were undone. If they are several, that game is kept.
      const played = board.game.step - board.firstStep - 1;
      const dropped = (factsOf(game, desk.data.saved)?.moves ?? 0) - played;
      desk[dropped > 1 && !desk.isLinked ? "replace" : "change"]({ ...stateOf(board), mover });
      // While the solver plays, its own notice stays.
      refresh(mover === "player" ? sentence : undefined);
    },
  };

  /** A board with a saved game on it, if the text is one. @param {typeof NO_GAME} data */
  function boardOf({ saved, step }) {
    try {
      const made =
        game === "zuma"
          ? new Track(Zuma.load(saved), listener)
          : new Table(Accordion.load(saved), listener);
      made.game.seek(Math.max(step, made.firstStep));
      return made;
    } catch {
      return undefined;
    }
  }

  const linked = shared && linkedGame(game, shared);
  const isDamaged = linked && !boardOf(linked);
  const desk = deskOf(kindOf(game), isDamaged ? undefined : linked);
  const ways = waysBack(desk, visit);
  let board = boardOf(desk.data);

  function showBoard() {
    theater.clear();
    board?.draw();
    fill(stage, board?.element);
    title.textContent = titleOf(game, desk.data.saved);
    refresh(t(`app.play.start.${game}`));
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
    else if (isWon) say(notice("good", h("strong", {}, victory(step - board.firstStep)), again));
    else if (board.isStuck)
      say(notice("warning", t(`app.play.stuck.${game}`), coach.rescuer(board)));
    else if (sentence) say(sentence);
  }

  /** @param {number} n The moves that it took. */
  const victory = (n) => t(`app.play.won.${desk.data.mover || "someone"}.${game}`, { n });

  /** @param {number} step */
  function seek(step) {
    if (!board) return;
    coach.stop();
    board.game.seek(step);
    board.draw();
    desk.change(stateOf(board));
    refresh(t("app.play.after", { n: step - board.firstStep }));
  }

  async function newGame() {
    coach.stop();
    const size = SIZES[game][desk.data.level] ?? SIZES[game].easy;
    const rules = desk.data.rules === "classic" ? "classic" : DEFAULTS.rules;
    const request = { game, seed: anySeed(), size, rules };
    try {
      const saved = await activity.run(t("app.play.dealing"), "puzzle", request);
      if (saved === undefined) return;
      desk.replace({ saved, step: 0, mover: "" });
      board = boardOf(desk.data);
      showBoard();
    } catch (error) {
      say(...failure(error));
    }
  }

  /** A menu deals a new game only if that puts none away. @param {Partial<typeof NO_GAME>} change */
  function choose(change) {
    desk.change(change);
    if (desk.isLinked || factsOf(game, desk.data.saved)?.moves) say(t("app.play.next-game"));
    else newGame();
  }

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
    ({ game: it }) => share(visit, { data: { saved: it.save() }, step: it.step }),
    "share",
  );
  const again = button(
    "play-again",
    t("app.play.again"),
    () => newGame().then(() => board?.focus()),
    { look: "primary" },
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isBusy = event.target instanceof Element && event.target.closest("select, dialog");
    if (isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
    ({ u: undo, r: redo, h: hint })[event.key.toLowerCase()]?.click();
  }
  addEventListener("keydown", onKey, { signal });

  if (board) showBoard();
  else newGame();

  const levels = Object.entries(SIZES[game]).map(([level, size]) => [
    level,
    levelName(game, { size, level }),
  ]);
  const screen = div(
    "screen",
    isDamaged && notice("error", t("app.link.damaged")),
    ways.notices,
    h("p", { className: "lead" }, t(`app.play.lead.${game}`)),
    div(
      "setup",
      menu("level", t("app.level"), Object.fromEntries(levels), desk.data.level, (level) =>
        choose({ level }),
      ),
      game === "accordion" && rulesMenu(desk.data.rules, (rules) => choose({ rules })),
      button("new", t("app.play.new"), newGame, { icon: "random" }),
    ),
    div("heading", title, ways.list),
    stage,
    says,
    div(
      "actions",
      div("buttons", undo, redo, hint, ask, finish),
      div("buttons", ways.back, watch, link),
    ),
    folded(
      t("app.play.keys"),
      h("p", {}, t(`app.play.keys.${game}`)),
      h("p", {}, t("app.play.keys.both")),
    ),
    activity.element,
  );
  return [screen];
}

/** @param {Board} board */
const stateOf = ({ game }) => ({ saved: game.save(), step: game.step });

/**
 * A link's game, with the menus set as it is.
 *
 * @param {import("../address.js").Game} game
 * @param {import("../address.js").Shared} shared
 * @returns {typeof NO_GAME}
 */
function linkedGame(game, { data, step }) {
  const { saved } = like({ saved: "" }, data);
  const { level, rules } = factsOf(game, saved) ?? {};
  return { ...like(NO_GAME, { level, rules }), saved, step };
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
