// The Accordion page.

import { readData } from "../dom.js";
import { present } from "../page.js";
import { plural } from "../phrase.js";
import { positionsOf, topOf } from "./replay.js";
import { setTable } from "./table.js";
import { caption, ending, label } from "./words.js";
/** @import { Game } from "../game.js" */
/** @import { Played } from "./replay.js" */

/** @typedef {{ name: string | null, rules: string, decks: Played[], more: boolean }} Games */

/** In milliseconds. */
const [DEAL_PACE, MOVE_PACE] = [380, 1100];

/** @type {Record<string, { name: string, text: string }>} */
const RULES = {
  uva: { name: "UVa rules", text: "It moves alone, and uncovers the card below." },
  classic: { name: "Classic rules", text: "Its whole pile goes with it." },
};

/**
 * @param {Played} played
 * @param {string} warning Added to its note.
 * @returns {Game}
 */
function gameOf(played, warning) {
  const { number, cards } = played;
  const positions = positionsOf(played);
  const steps = positions.length - 1;
  const last = positions[steps];
  /** @param {number} step */
  const isMove = (step) => positions[step]?.move !== undefined;
  const result = last.piles.length === 1 ? "won" : plural(last.piles.length, "pile");
  return {
    number,
    title: `Deck ${number}: ${played.unsolved ?? result}`,
    note: `${played.note} ${warning}`.trim(),
    steps,
    position: (step) => positions[step].piles.map((pile) => cards[topOf(pile)]).join(" "),
    isAction: isMove,
    chain(step) {
      let moves = 0;
      while (played.forced && !isMove(step - 1) && isMove(step + moves)) moves += 1;
      return moves;
    },
    beats: (step) => Math.min(step, 1),
    pace: (step) => (isMove(step) ? MOVE_PACE : DEAL_PACE),
    label: (step) => label(played, positions[step]),
    caption(step, time) {
      const words = caption(played, positions[step]);
      return step === steps && time === 1 ? [...words, " ", ending(played, last)] : words;
    },
    stage: (stage) => setTable(stage, cards, positions),
  };
}

const { name, rules, decks, more } = /** @type {Games} */ (readData());
const warning = more
  ? `Only the first ${decks.length} decks are here; --deck\u00a0N picks any.`
  : "";
present({
  title: "Accordion",
  name,
  facts: decks.length === 1 ? `Deck ${decks[0].number} · ${RULES[rules].name}` : RULES[rules].name,
  rules:
    "A pile's top card may move one or three places to the left, onto a card of the same rank " +
    `or suit. ${RULES[rules].text} Gaps close at once, and one pile left is a win. ` +
    "Piles count from 0, and a badge gives a pile's height.",
  action: "move",
  games: decks.map((played) => gameOf(played, warning)),
});
