// What the viewer says about shots and pops.

import { beatAt } from "../motion.js";
import { colorOf } from "./beads.js";
/** @import { Terms } from "../game.js" */
/** @import { Phrase, Token, Words } from "../../common/words.js" */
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

/** @type {(words: Words, key: string, n: number) => Token} */
const stressed = (words, key, n) => ({ text: words.text(key, { n }), className: "chain" });

/**
 * @param {Words} words
 * @param {Replay} replay
 * @returns {Terms}
 */
export const terms = (words, replay) => ({
  title: words.text("viewer.zuma"),
  facts: [
    words.text("count.beads", { n: replay.length(0) }),
    words.text("count.shots", { n: replay.steps }),
  ].join(" · "),
  rules: words.text("viewer.zuma.rules", { run: replay.run }),
  nextAction: words.text("viewer.zuma.next-pop"),
  nextChain: words.text("viewer.zuma.next-chain"),
  longestChain: words.text("viewer.zuma.longest-chain"),
  mark: (n, step) => words.text("viewer.zuma.mark", { n, step }),
  keys: [
    [["Shift", "←", "→"], words.text("viewer.zuma.help.links")],
    [["↑", "↓"], words.text("viewer.zuma.help.pops")],
    [["PgUp", "PgDn"], words.text("viewer.zuma.help.look")],
    [["Esc"], words.text("viewer.return")],
  ],
});

/**
 * @param {Words} words
 * @param {Replay} replay
 * @param {number} step
 * @returns {Phrase}
 */
export function label(words, replay, step) {
  if (step === 0) return words.phrase("viewer.start");
  const { at, color, links } = replay.shot(step);
  const shot = { bead: named(color), at };
  if (links === 0) return words.phrase("viewer.zuma.row.stays", shot);
  if (links === 1)
    return words.phrase("viewer.zuma.row.pops", { ...shot, n: replay.pop(step, 1).count });
  const chain = stressed(words, "viewer.zuma.chain-of", links);
  return words.phrase("viewer.zuma.row.chain", { ...shot, chain });
}

/**
 * @param {Words} words
 * @param {Replay} replay
 * @param {number} step
 * @param {number} time
 * @returns {Phrase}
 */
export function caption(words, replay, step, time) {
  const n = replay.length(step);
  if (step === 0) {
    const shots = words.text("count.shots", { n: replay.steps });
    return words.phrase(n > 0 ? "viewer.zuma.start" : "viewer.zuma.start-empty", { n, shots });
  }
  const { at, color, links } = replay.shot(step);
  const shot = { bead: named(color), at };
  if (links === 0) return words.phrase("viewer.zuma.stays", { ...shot, run: replay.run });
  if (time === links + 1) {
    const left = words.text(n > 0 ? "viewer.zuma.left" : "viewer.zuma.left-empty", { n });
    return words.join(summary(words, replay, step), left);
  }
  // Between two beats, the last run is gone from the picture. So the words are about the next.
  if (time > 0 && Number.isInteger(time)) {
    const { count, color } = replay.pop(step, time);
    const key = links > 1 ? "viewer.zuma.held" : "viewer.zuma.held-pop";
    return words.phrase(key, { link: time, links, n: count, bead: named(color) });
  }
  const link = beatAt(time);
  if (link === 0) return words.phrase("viewer.zuma.lands", shot);
  const pop = replay.pop(step, link);
  if (link === 1) return words.phrase("viewer.zuma.pops", { ...shot, n: pop.count });
  const counter = stressed(words, "viewer.zuma.counter", link);
  return words.phrase("viewer.zuma.link", { counter, n: pop.count, bead: named(pop.color) });
}

/**
 * @param {Words} words
 * @param {Replay} replay
 * @param {number} step One that pops.
 * @returns {Phrase}
 */
function summary(words, replay, step) {
  const { at, color, links } = replay.shot(step);
  const { count, gone } = replay.pop(step, links);
  const shot = { bead: named(color), at, chain: stressed(words, "viewer.zuma.chain-of", links) };
  if (links === 1) return words.phrase("viewer.zuma.pops", { ...shot, n: count });
  if (links > NAMED_POPS) return words.phrase("viewer.zuma.long-chain", { ...shot, n: gone });
  const runs = Array.from({ length: links }, (_, index) => {
    const { count, color } = replay.pop(step, index + 1);
    return words.phrase("viewer.zuma.run", { n: count, bead: named(color) });
  }).reduce((first, second) => words.phrase("viewer.zuma.then", { first, second }));
  return words.phrase("viewer.zuma.chain", { ...shot, runs });
}
