// The Zuma page.

import { readData } from "../dom.js";
import { beatAt } from "../motion.js";
import { present } from "../page.js";
import { plural } from "../phrase.js";
import { Replay } from "./replay.js";
import { setStage } from "./stage.js";
import { caption, label } from "./words.js";
/** @import { Played } from "./replay.js" */

/** In milliseconds. */
const [SHOT_PACE, LINK_PACE] = [750, 950];
/** After this many links a chain gathers speed, so that the longest is over in a minute or so. */
const STEADY_LINKS = 8;

const played = /** @type {Played} */ (readData());
const replay = new Replay(played);
/** @param {number} step */
const linksOf = (step) => replay.shot(step).links;

present({
  title: "Zuma",
  name: played.name,
  facts: `${plural(played.track.length, "bead")} · ${plural(replay.steps, "shot")}`,
  rules:
    "A shot puts a bead into the track, whose places count from 0. If that makes a run of three " +
    "or more, the run pops. When the closing gap joins another such run, that pops too: a chain.",
  action: "pop",
  games: [
    {
      steps: replay.steps,
      position: (step) => replay.track(step) || "-",
      isAction: (step) => linksOf(step) > 0,
      chain: linksOf,
      beats: (step) => (step === 0 ? 0 : 1 + linksOf(step)),
      pace: (_, time) =>
        time <= 1 ? SHOT_PACE : LINK_PACE * Math.min(1, STEADY_LINKS / beatAt(time)),
      label: (step) => label(replay, step),
      caption: (step, time) => caption(replay, step, time),
      stage: (stage) => setStage(stage, replay),
    },
  ],
});
