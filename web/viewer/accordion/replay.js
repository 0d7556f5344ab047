// A deck's events, turned into the piles at every step. It knows no rule: it moves what it is told.

/** @import { Against } from "../against.js" */

/**
 * @typedef {object} AccordionReplay
 * @property {"accordion"} game
 * @property {string | null} [name] The input file's.
 * @property {"uva" | "classic"} rules
 * @property {number[]} reaches How many places a card may move.
 * @property {Played[]} decks
 * @property {boolean} more Whether the file has decks that were left out.
 * @property {Against | null} [against]
 */

/**
 * @typedef {object} Played
 * @property {number} number
 * @property {"forced" | "won" | "lost" | "unknown" | "played"} note How the moves were chosen.
 * @property {boolean} forced Whether every step is one that forced play takes.
 * @property {string[]} cards
 * @property {number[]} [start] The heights of the piles at step 0, which hold the first cards.
 * @property {([from: number, to: number, count: number, shared: Shared] | null)[]} steps A deal
 *   is null.
 * @property {string} outcome The judge's line for the last step.
 * @property {AccordionReplay["rules"]} [rules] Saved games in one file may differ in them.
 * @property {(number | null)[]} [times] One for each step.
 * @property {unknown} [meta]
 * @property {number} [step]
 * @property {boolean} won
 * @property {"lost" | "unknown" | null} unsolved
 */

/**
 * A deck may repeat a card, so cards are known by their place in the deck.
 *
 * @typedef {object} Position
 * @property {number[][]} piles Left to right, each from bottom to top.
 * @property {number} dealt
 * @property {Move} [move] The move that led here, unless a deal did.
 */

/**
 * @typedef {object} Move
 * @property {number} from
 * @property {number} to
 * @property {number[]} cards Those that went, from bottom to top.
 * @property {number} card The top one of them.
 * @property {number} onto
 * @property {number} [uncovered]
 * @property {Shared} shared
 */

/** @typedef {"rank" | "suit"} Shared What a card has in common with the one that it moves onto. */

/** @param {number[]} pile */
export const topOf = (pile) => pile[pile.length - 1];

/**
 * @param {Played} played
 * @returns {Position[]}
 */
export function positionsOf({ steps, start = [] }) {
  let dealt = 0;
  const piles = start.map((height) => Array.from({ length: height }, () => dealt++));
  /** @type {Position} */
  let position = { piles, dealt };
  return [position, ...steps.map((step) => (position = advance(position, step)))];
}

/**
 * @param {Position} position
 * @param {Played["steps"][number]} step
 * @returns {Position}
 */
function advance({ piles, dealt }, step) {
  if (!step) return { piles: [...piles, [dealt]], dealt: dealt + 1 };
  const [from, to, count, shared] = step;
  const [left, cards] = [piles[from].slice(0, -count), piles[from].slice(-count)];
  const [card, onto, uncovered] = [topOf(cards), topOf(piles[to]), left.at(-1)];
  const after = piles.with(from, left).with(to, [...piles[to], ...cards]);
  return {
    piles: after.filter((pile) => pile.length > 0),
    dealt,
    move: { from, to, cards, card, onto, uncovered, shared },
  };
}
