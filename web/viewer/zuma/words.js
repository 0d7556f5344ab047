// What the page says about shots and pops.

import { beatAt } from "../motion.js";
import { figure, phrase, plural } from "../phrase.js";
import { colorOf } from "./beads.js";
/** @import { Phrase, Token } from "../phrase.js" */
/** @import { Replay } from "./replay.js" */

/** The longest chain whose pops are all named. */
const NAMED_POPS = 5;

/**
 * @param {string} letter
 * @returns {Token}
 */
function named(letter) {
  const { fill, ink } = colorOf(letter);
  return { text: letter, className: "bead", style: `background: ${fill}; color: ${ink}` };
}

/** @param {string} text */
const stressed = (text) => ({ text, className: "chain" });

/**
 * @param {Replay} replay
 * @param {number} step
 * @returns {Phrase}
 */
export function label(replay, step) {
  if (step === 0) return ["Start"];
  const { at, color, links } = replay.shot(step);
  const shot = phrase`${named(color)} at ${at}`;
  if (links === 0) return shot;
  if (links === 1) return phrase`${shot}, pops ${replay.pop(step, 1).count}`;
  return phrase`${shot}, ${stressed(`chain of ${figure(links)}`)}`;
}

/**
 * @param {Replay} replay
 * @param {number} step
 * @param {number} time
 * @returns {Phrase}
 */
export function caption(replay, step, time) {
  const length = replay.length(step);
  const beads = length === 0 ? "The track is empty" : `The track has ${plural(length, "bead")}`;
  if (step === 0) return phrase`${beads}, with ${plural(replay.steps, "shot")} to come.`;

  const { at, color, links } = replay.shot(step);
  const lands = phrase`${named(color)} lands at ${at}`;
  if (links === 0) return phrase`${lands} and makes no run of three, so it stays.`;
  if (time === links + 1) return phrase`${lands} and ${summary(replay, step)} ${beads}.`;

  const link = beatAt(time);
  if (link === 0) return phrase`${lands}…`;
  const pop = replay.pop(step, link);
  if (link === 1) return phrase`${lands} and makes a run of ${pop.count}, which pops.`;
  const counter = stressed(`Chain ×${figure(link)}.`);
  return phrase`${counter} The gap closes on a run of ${pop.count} ${named(pop.color)}, which pops too.`;
}

/**
 * @param {Replay} replay
 * @param {number} step One that pops.
 * @returns {Phrase}
 */
function summary(replay, step) {
  const { links } = replay.shot(step);
  const { count, gone } = replay.pop(step, links);
  if (links === 1) return phrase`makes a run of ${count}, which pops.`;
  const chain = stressed(`chain of ${figure(links)}`);
  if (links > NAMED_POPS) return phrase`sets off a ${chain} that pops ${gone} beads.`;
  const runs = Array.from({ length: links }, (_, index) => {
    const { count, color } = replay.pop(step, index + 1);
    return phrase`${index > 0 ? ", then " : ""}${count}\u00a0${named(color)}`;
  });
  return phrase`sets off a ${chain}: ${runs.flat()}.`;
}
