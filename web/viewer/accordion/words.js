// What the page says about deals and moves.

import { phrase, plural } from "../phrase.js";
/** @import { Phrase, Token } from "../phrase.js" */
/** @import { Played, Position } from "./replay.js" */

/** @type {Record<string, string | undefined>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** Asks for the sign before it as text, where a phone would draw an emoji. */
const AS_TEXT = "\ufe0e";
/** The most piles whose heights fit in the caption. */
const LISTED_PILES = 16;

/** @param {string} rank */
export const rankSign = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} suit */
export const suitColor = (suit) => ("DH".includes(suit) ? "red" : "black");

/**
 * @param {string} card
 * @returns {Token}
 */
const named = ([rank, suit]) => ({
  text: rankSign(rank) + SUIT_SIGNS[suit] + AS_TEXT,
  spoken: `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`,
  className: `chip ${suitColor(suit)}`,
});

/**
 * @param {Played} played
 * @param {Position} position
 * @returns {Phrase}
 */
export function label({ cards }, { dealt, move }) {
  if (!move) return dealt === 0 ? ["Start"] : phrase`Deal ${named(cards[dealt - 1])}`;
  return phrase`${named(cards[move.card])} onto ${named(cards[move.onto])} same ${move.shared}`;
}

/**
 * @param {Played} played
 * @param {Position} position
 * @returns {Phrase}
 */
export function caption({ cards, forced }, { piles, dealt, move }) {
  if (dealt === 0) return phrase`An empty table, and ${plural(cards.length, "card")} to deal.`;
  if (!move) {
    const why = forced && dealt > 1 ? "Nothing can move, so " : "";
    return phrase`${why}${named(cards[dealt - 1])} is dealt, and starts pile ${piles.length - 1}.`;
  }
  const [card, onto] = [named(cards[move.card]), named(cards[move.onto])];
  const under = move.cards.length - 1;
  const load = under > 0 ? `, with ${plural(under, "card")} under it,` : "";
  const reach = plural(move.from - move.to, "place");
  const moves = phrase`${card}${load} moves ${reach} left onto ${onto}: same ${move.shared}.`;
  if (move.uncovered !== undefined) {
    return phrase`${moves} That uncovers ${named(cards[move.uncovered])}.`;
  }
  return move.from < piles.length ? phrase`${moves} The gap closes.` : moves;
}

/**
 * @param {Played} played
 * @param {Position} last
 * @returns {Token}
 */
export function ending({ outcome, unsolved, note }, { piles }) {
  if (unsolved) return { text: `${note} No move is shown.`, className: "ending" };
  const result = piles.length > LISTED_PILES ? outcome.split(":")[0] : outcome;
  return { text: `${result}.${piles.length === 1 ? " A win!" : ""}`, className: "ending" };
}
