// Accordion, as the viewer needs it.

import { speak } from "../../common/words.js";
import { recordingOf } from "../clock.js";
import { positionsOf, topOf } from "./replay.js";
import { setTable } from "./table.js";
import { caption, ending, label, named, note, terms, title } from "./words.js";
/** @import { Against, Comparison } from "../against.js" */
/** @import { Game, Show } from "../game.js" */
/** @import { Words } from "../../common/words.js" */
/** @import { AccordionReplay, Played } from "./replay.js" */

/** In milliseconds. */
const [DEAL_PACE, MOVE_PACE] = [380, 1100];

/**
 * @param {AccordionReplay} replay
 * @param {Words} words
 * @returns {Show}
 */
export function accordionShow(replay, words) {
  const games = replay.decks.map((played) => gameOf(replay, played, words));
  return {
    kind: "accordion",
    name: replay.name ?? null,
    games,
    terms: (game) => terms(words, replay, replay.decks[games.indexOf(game)]),
    comparison: replay.against ? comparisonOf(replay, replay.against, games, words) : undefined,
  };
}

/**
 * @param {AccordionReplay} replay
 * @param {Played} played
 * @param {Words} words
 * @returns {Game}
 */
function gameOf({ decks, more, against }, played, words) {
  const { number, cards, forced, outcome } = played;
  const positions = positionsOf(played);
  const steps = positions.length - 1;
  const last = positions[steps];
  /** @param {number} step */
  const isMove = (step) => positions[step]?.move !== undefined;
  /** @param {number} step */
  const beats = (step) => Math.min(step, 1);
  /** @param {number} step */
  function chain(step) {
    let moves = 0;
    while (forced && !isMove(step - 1) && isMove(step + moves)) moves += 1;
    return moves;
  }
  const answer = () => ({
    label: words.text(forced ? "viewer.accordion.answer" : "viewer.accordion.result"),
    line: outcome,
  });
  return {
    ...recordingOf(played),
    number,
    title: () => title(words, played, last),
    note: () => speak(note(words, played, more ? decks : undefined)),
    answer: played.unsolved ? undefined : answer,
    steps,
    position: (step) => positions[step].piles.map((pile) => cards[topOf(pile)]).join(" "),
    isAction: isMove,
    chain,
    chainEnd: (step) => step + chain(step) - 1,
    beats,
    pace: (step) => (isMove(step) ? MOVE_PACE : DEAL_PACE),
    label: (step) => label(words, played, positions[step], step),
    caption(step, time) {
      const said = caption(words, played, positions[step], step);
      const isOver = step === steps && time === beats(step);
      return isOver ? words.join(said, ending(words, played, last)) : said;
    },
    stage: (stage) =>
      setTable(stage, cards, positions, against?.wrong === number ? against.departure : null),
  };
}

/**
 * @param {AccordionReplay} replay
 * @param {Against} against
 * @param {Game[]} games
 * @param {Words} words
 * @returns {Comparison}
 */
function comparisonOf({ decks }, against, games, words) {
  const { lines, wrong, departure } = against;
  const game = games.find(({ number }) => number === wrong);
  const key = departure ? "viewer.against.to-deck-step" : "viewer.against.to-deck";
  const what = departure?.what;
  const cards = () => departure?.cards.map((card) => named(words, card)) ?? [];
  return {
    against,
    departure: what ? () => words.phrase(what, { card: cards()[0], onto: cards()[1] }) : undefined,
    wrong: game && {
      game,
      step: departure?.step ?? game.steps,
      label: () => words.text(key, { deck: `${wrong}`, step: departure?.step ?? 0 }),
    },
    at(shown) {
      const index = games.indexOf(shown);
      return { right: decks[index].outcome, printed: lines[index], isWrong: shown === game };
    },
  };
}
