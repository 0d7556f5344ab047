// A deck's events, turned into the piles at every step. It knows no rule: it moves what it is told.

/**
 * A deck as `view/accordion.rs` writes it.
 *
 * @typedef {object} Played
 * @property {number} number
 * @property {string} note
 * @property {boolean} forced
 * @property {string[]} cards
 * @property {([from: number, to: number, count: number, shared: string] | null)[]} steps
 * @property {string} outcome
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
 * @property {string} shared "rank" or "suit".
 */

/** @param {number[]} pile */
export const topOf = (pile) => pile[pile.length - 1];

/**
 * @param {Played} played
 * @returns {Position[]}
 */
export function positionsOf({ steps }) {
  /** @type {Position} */
  let position = { piles: [], dealt: 0 };
  const start = position;
  return [start, ...steps.map((step) => (position = advance(position, step)))];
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
