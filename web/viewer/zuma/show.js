// Zuma, as the viewer needs it.

import { compare, markStretch } from "../../common/difference.js";
import { recordingOf } from "../clock.js";
import { beatAt } from "../motion.js";
import { Replay } from "./replay.js";
import { setStage } from "./stage.js";
import { caption, label, terms } from "./words.js";
/** @import { Against, Comparison, Game, Show } from "../game.js" */
/** @import { Words } from "../../common/words.js" */
/** @import { ZumaReplay } from "./replay.js" */

/** In milliseconds. */
const [SHOT_PACE, LINK_PACE] = [750, 950];
/** After this many links a chain gathers speed, so that the longest is over in a minute or so. */
const STEADY_LINKS = 8;

/**
 * @param {ZumaReplay} played
 * @param {Words} words
 * @returns {Show}
 */
export function zumaShow(played, words) {
  const replay = new Replay(played);
  /** @param {number} step */
  const linksOf = (step) => replay.shot(step).links;
  /** @type {Game} */
  const game = {
    ...recordingOf(played),
    steps: replay.steps,
    position: (step) => replay.track(step) || "-",
    isAction: (step) => linksOf(step) > 0,
    chain: linksOf,
    chainEnd: (step) => step,
    beats: (step) => (step === 0 ? 0 : 1 + linksOf(step)),
    pace: (_, time) =>
      time <= 1 ? SHOT_PACE : LINK_PACE * Math.min(1, STEADY_LINKS / beatAt(time)),
    label: (step) => label(words, replay, step),
    caption: (step, time) => caption(words, replay, step, time),
    stage: (stage) => setStage(stage, replay, words),
  };
  return {
    kind: "zuma",
    name: played.name ?? null,
    games: [game],
    terms: () => terms(words, replay),
    comparison: played.against ? comparisonOf(played.against, game, words) : undefined,
  };
}

/**
 * @param {Against} against
 * @param {Game} game
 * @param {Words} words
 * @returns {Comparison}
 */
function comparisonOf({ name, lines, wrong, final, step: departs }, game, words) {
  /** The first step that has a line. */
  const first = final ? game.steps : 1;
  const step = Math.min(departs ?? Math.max(wrong ?? 0, first), game.steps);
  const label = () => words.text("viewer.against.to-step", { step });
  return {
    name,
    wrong: typeof wrong === "number" ? { game, step, label } : undefined,
    at(_, shown) {
      if (shown < first) {
        const key = final ? "viewer.against.only-last" : "viewer.against.not-yet";
        return { verdict: words.text(key), differs: false };
      }
      const [right, theirs] = [game.position(shown), lines[shown - first]];
      const isFirstWrong = final ? typeof wrong === "number" : shown === wrong;
      return compare(words, { right, theirs, isFirstWrong }, markStretch);
    },
  };
}
