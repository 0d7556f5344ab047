// What the viewer says about decks, deals and moves.

import { speak } from "../../common/words.js";
import { rankSign, suitColor } from "./faces.js";
/** @import { Terms } from "../game.js" */
/** @import { Phrase, Token, Words } from "../../common/words.js" */
/** @import { AccordionReplay, Played, Position } from "./replay.js" */

/** @type {Record<string, string | undefined>} */
const RANKS = { A: "viewer.ace", J: "viewer.jack", Q: "viewer.queen", K: "viewer.king" };
/** @type {Record<string, { sign: string, key: string }>} */
const SUITS = {
  C: { sign: "♣", key: "viewer.clubs" },
  D: { sign: "♦", key: "viewer.diamonds" },
  H: { sign: "♥", key: "viewer.hearts" },
  S: { sign: "♠", key: "viewer.spades" },
};
const SHARED = { rank: "viewer.accordion.same-rank", suit: "viewer.accordion.same-suit" };
const RULES = {
  uva: { name: "viewer.accordion.uva", text: "viewer.accordion.uva-rules" },
  classic: { name: "viewer.accordion.classic", text: "viewer.accordion.classic-rules" },
};
const NOTES = {
  forced: "viewer.accordion.note.forced",
  won: "viewer.accordion.note.won",
  lost: "viewer.accordion.note.lost",
  unknown: "viewer.accordion.note.unknown",
  played: "viewer.accordion.note.played",
};
const UNSOLVED = { lost: "viewer.accordion.deck-lost", unknown: "viewer.accordion.deck-unknown" };
/** Asks for the sign before it as text, where a phone would draw an emoji. */
const AS_TEXT = "\ufe0e";

/**
 * A card as it is spoken: `TH` is "10 of hearts".
 *
 * @param {Words} words
 * @param {string} card
 */
export function cardName(words, [rank, suit]) {
  const key = RANKS[rank];
  return words.text(SUITS[suit].key, { rank: key ? words.text(key) : rankSign(rank) });
}

/** A card as it is drawn: `TH` is "10♥". @param {string} card */
export const cardSign = ([rank, suit]) => rankSign(rank) + SUITS[suit].sign + AS_TEXT;

/**
 * @param {Words} words
 * @param {string} card
 * @returns {Token}
 */
export const named = (words, card) => ({
  text: cardSign(card),
  spoken: cardName(words, card),
  className: `chip ${suitColor(card[1])}`,
});

/**
 * @param {Words} words
 * @param {AccordionReplay} replay
 * @param {Played} played
 * @returns {Terms}
 */
export function terms(words, replay, { rules = replay.rules }) {
  const { reaches, decks } = replay;
  const name = words.text(RULES[rules].name);
  const either = new Intl.ListFormat(words.language, { type: "disjunction" });
  const places = either
    .formatToParts(reaches.toSorted((a, b) => a - b).map(String))
    .map(({ value }) => value.trim());
  const deck = `${decks[0].number}`;
  return {
    title: words.text("viewer.accordion"),
    facts: decks.length > 1 ? name : words.text("viewer.accordion.facts", { deck, rules: name }),
    rules: words.text(RULES[rules].text, { reaches: places.join(" ") }),
    nextAction: words.text("viewer.accordion.next-move"),
    nextChain: words.text("viewer.accordion.next-chain"),
    longestChain: words.text("viewer.accordion.longest-chain"),
    mark: (n, step) => words.text("viewer.accordion.mark", { n, step }),
    keys: [[["↑", "↓"], words.text("viewer.accordion.help.moves")]],
  };
}

/**
 * @param {Words} words
 * @param {Played} played
 * @param {Position} last
 */
export function title(words, { number, unsolved, won }, { piles }) {
  const key = won ? "viewer.accordion.deck-won" : "viewer.accordion.deck-piles";
  return words.text(unsolved ? UNSOLVED[unsolved] : key, { deck: `${number}`, n: piles.length });
}

/**
 * @param {Words} words
 * @param {Played} played
 * @param {Played[]} [decks] Those that are here, if the file has more.
 */
export function note(words, played, decks) {
  const how = words.phrase(NOTES[played.note]);
  if (!decks) return how;
  // A wrong deck that is far down the file takes the last place.
  const [n, last] = [decks.length, decks[decks.length - 1].number];
  const more =
    last === n
      ? words.text("viewer.accordion.more", { n })
      : words.text("viewer.accordion.more-and-wrong", { n: n - 1, deck: `${last}` });
  return words.join(how, more);
}

/**
 * @param {Words} words
 * @param {Played} played
 * @param {Position} position
 * @param {number} step
 * @returns {Phrase}
 */
export function label(words, { cards }, { dealt, move }, step) {
  if (step === 0) return words.phrase("viewer.start");
  if (!move)
    return words.phrase("viewer.accordion.row.deal", { card: named(words, cards[dealt - 1]) });
  const [card, onto] = [move.card, move.onto].map((index) => named(words, cards[index]));
  const why = words.text(SHARED[move.shared]);
  return words.phrase("viewer.accordion.row.move", { card, onto, why });
}

/**
 * @param {Words} words
 * @param {Played} played
 * @param {Position} position
 * @param {number} step
 * @returns {Phrase}
 */
export function caption(words, { cards, forced }, { piles, dealt, move }, step) {
  if (step === 0 && dealt === 0) return words.phrase("viewer.accordion.empty", { n: cards.length });
  if (step === 0) return words.phrase("viewer.accordion.laid", { n: piles.length });
  if (!move) {
    const key = forced && dealt > 1 ? "viewer.accordion.forced-deal" : "viewer.accordion.deal";
    return words.phrase(key, { card: named(words, cards[dealt - 1]), pile: piles.length - 1 });
  }
  const under = move.cards.length - 1;
  const moves = words.phrase(under > 0 ? "viewer.accordion.move-pile" : "viewer.accordion.move", {
    card: named(words, cards[move.card]),
    onto: named(words, cards[move.onto]),
    under: words.text("count.cards", { n: under }),
    n: move.from - move.to,
    why: words.text(SHARED[move.shared]),
  });
  if (move.uncovered !== undefined) {
    const card = named(words, cards[move.uncovered]);
    return words.join(moves, words.phrase("viewer.accordion.uncovers", { card }));
  }
  return move.from < piles.length ? words.join(moves, words.text("viewer.accordion.gap")) : moves;
}

/**
 * @param {Words} words
 * @param {Played} played
 * @param {Position} last
 * @returns {Token}
 */
export function ending(words, { unsolved, won }, { piles }) {
  const text = unsolved
    ? speak(words.join(words.text(NOTES[unsolved]), words.text("viewer.accordion.only-dealt")))
    : words.text(won ? "viewer.accordion.win" : "viewer.accordion.left", { n: piles.length });
  return { text, className: "ending" };
}
