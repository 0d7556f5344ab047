// The track at any moment, drawn from the track before a step and that step's events.
//
// A shot's beat: the launcher and the camera turn to the spot, the bead flies, the track makes room.
// A link's beat: the run lights up, it bursts, and the gap closes.

import { beatAt, between, clamp, during, eased, mix } from "../motion.js";
import { Painter } from "./painter.js";
/** @import { Draw } from "../game.js" */
/** @import { Words } from "../../common/words.js" */
/** @import { Replay } from "./replay.js" */

/** Times within a shot's beat. */
const [FIRED, NEARING, LANDED] = [0.4, 0.5, 0.9];
/** Times within a link's beat. */
const [LIT, BURSTS, CLOSES] = [0.18, 0.34, 0.62];

/**
 * @param {HTMLElement} stage
 * @param {Replay} replay
 * @param {Words} words
 * @returns {Draw}
 */
export function setStage(stage, replay, words) {
  const painter = new Painter(stage, replay.longest, words);
  return (step, time, isStill, top) => {
    painter.chosenTop = top;
    const link = beatAt(time);
    if (time === 0 || step === 0) drawRest(painter, replay, Math.max(0, step - 1));
    else if (time === replay.shot(step).links + 1) drawRest(painter, replay, step);
    // Held between two beats, it shows the run that pops next.
    else if (Number.isInteger(time)) drawLink(painter, replay, step, time, BURSTS);
    else if (link === 0) drawShot(painter, replay, step, isStill ? 1 : time);
    else drawLink(painter, replay, step, link, isStill ? BURSTS : time - link);
    return painter.viewOf(replay.length(step));
  };
}

/**
 * The index at which a step's action ends.
 *
 * @param {Replay} replay
 * @param {number} step
 */
function focusAfter(replay, step) {
  if (step === 0) return 0;
  const { at, links } = replay.shot(step);
  return links > 0 ? replay.pop(step, links).at : at;
}

/**
 * The launcher's angle once it has turned to a step's shot.
 *
 * @param {Painter} painter
 * @param {Replay} replay
 * @param {number} step
 */
function aim(painter, replay, step) {
  if (step === 0) return 0;
  const { at } = replay.shot(step);
  const { x, y } = painter.course.place(at);
  return Math.atan2(x - painter.muzzle.x, painter.muzzle.y - (y - painter.topFor(at)));
}

/**
 * The launcher after a step's shot, holding the next bead.
 *
 * @param {Painter} painter
 * @param {Replay} replay
 * @param {number} step
 */
function drawReloaded(painter, replay, step) {
  painter.launcher(aim(painter, replay, step));
  if (step === replay.steps) return;
  painter.bead(replay.shot(step + 1).color, painter.muzzle, painter.loaded);
}

/**
 * @param {Painter} painter
 * @param {Replay} replay
 * @param {number} step
 */
function drawRest(painter, replay, step) {
  const [track, focus] = [replay.track(step), focusAfter(replay, step)];
  const links = step > 0 ? replay.shot(step).links : 0;
  const [first, last] = painter.begin(painter.topFor(focus));
  if (step > 0 && links === 0) painter.glow(focus, focus, 1);
  for (let index = first; index <= last && index < track.length; index++) {
    painter.bead(track[index], painter.place(index));
  }
  if (links > 0 && track.length > 0) painter.seam(focus);
  painter.band(track.length);
  drawReloaded(painter, replay, step);
  if (links > 1) painter.counter(links, focus - 0.5, 1);
}

/**
 * @param {Painter} painter
 * @param {Replay} replay
 * @param {number} step
 * @param {number} time
 */
function drawShot(painter, replay, step, time) {
  const [track, { at, color }] = [replay.track(step - 1), replay.shot(step)];
  const [from, turned] = [focusAfter(replay, step - 1), eased(time, 0, FIRED)];
  // Scrolling past thousands of beads would be a blur, so the camera skips all but the last screen.
  const top = painter.topFor(at);
  const start = clamp(painter.topFor(from), top - painter.view, top + painter.view);
  const [first, last] = painter.begin(mix(start, top, turned));

  const room = eased(time, NEARING, LANDED - 0.08);
  painter.glow(at, at, during(time, LANDED, 1));
  for (let index = first; index <= last && index < track.length; index++) {
    painter.bead(track[index], painter.place(index < at ? index : index + room));
  }
  painter.band(track.length + Number(time >= LANDED));
  painter.launcher(mix(aim(painter, replay, step - 1), aim(painter, replay, step), turned));
  const flown = Math.sin((Math.PI / 2) * during(time, FIRED, LANDED));
  const size = mix(painter.loaded, 1, flown) + 0.25 * Math.sin(Math.PI * flown);
  painter.bead(color, between(painter.muzzle, painter.place(at), flown), size);
}

/**
 * @param {Painter} painter
 * @param {Replay} replay
 * @param {number} step
 * @param {number} link
 * @param {number} time
 */
function drawLink(painter, replay, step, link, time) {
  const [track, { at, color, count, gone }] = [replay.track(step - 1), replay.pop(step, link)];
  const from = link > 1 ? replay.pop(step, link - 1).at : replay.shot(step).at;
  const closed = during(time, CLOSES, 1) ** 2;
  const focus = mix(from, at, eased(time, CLOSES, 1));
  const [first, last] = painter.begin(painter.topFor(focus));
  const [runFirst, runLast] = [Math.max(at, first), Math.min(at + count - 1, last)];
  const burst = during(time, BURSTS, 0.9);

  painter.glow(runFirst, runLast, during(time, 0, LIT) * (1 - during(burst, 0, 0.15)));
  for (let index = first; index <= last && index < at; index++) {
    painter.bead(track[index], painter.place(index));
  }
  // The shot is among the beads that are gone, but it is not in `track`.
  const [rest, restAt] = [at + gone - 1, at + count * (1 - closed)];
  for (let index = 0; restAt + index <= last && rest + index < track.length; index++) {
    painter.bead(track[rest + index], painter.place(restAt + index));
  }
  for (let index = runFirst; index <= runLast; index++) {
    if (burst > 0) painter.burst(color, index, burst);
    else painter.bead(color, painter.place(index), mix(1, 1.08, eased(time, LIT, BURSTS)));
  }
  painter.band(track.length + 1 - gone + (burst > 0 ? 0 : count));
  drawReloaded(painter, replay, step);
  if (link > 1) {
    const swell = 1 + 0.3 * Math.sin(Math.PI * during(time, 0, BURSTS));
    painter.counter(link, mix(at + (count - 1) / 2, at - 0.5, closed), swell);
  }
}
