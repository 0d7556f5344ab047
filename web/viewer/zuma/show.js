// Zuma, as the viewer needs it.

import { recordingOf } from "../clock.js";
import { beatAt } from "../motion.js";
import { Replay } from "./replay.js";
import { setStage } from "./stage.js";
import { caption, label, terms } from "./words.js";
/** @import { Against, Comparison } from "../against.js" */
/** @import { Game, Show } from "../game.js" */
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
function comparisonOf(against, game, words) {
  const { lines, wrong, isFinal, isSecondFault } = against;
  /** The first step that has a line. */
  const first = isFinal ? game.steps : 1;
  const step = isFinal ? game.steps : (wrong ?? 0);
  const key = isSecondFault ? "viewer.against.to-answer" : "viewer.against.to-step";
  return {
    against,
    wrong: wrong === null ? undefined : { game, step, label: () => words.text(key, { step }) },
    at(_, shown) {
      const isWrong = wrong !== null && shown === step;
      if (shown < first) {
        const why = isFinal ? "viewer.against.only-last" : "viewer.against.not-yet";
        // With no shots, whatever was printed stands here.
        return { why, printed: game.steps === 0 ? lines[0] : null, isWrong };
      }
      const track = game.position(shown);
      return {
        right: isFinal && track === "-" ? "" : track,
        printed: lines[shown - first],
        isWrong,
      };
    },
  };
}
