// The elements on the table, kept where the poses say.

import { div } from "../../common/dom.js";
import { mix } from "../motion.js";
import { face } from "./faces.js";
import { CARD_HEIGHT, gridsFor } from "./grid.js";
import { arrange } from "./poses.js";
/** @import { Draw } from "../game.js" */
/** @import { Spot } from "./grid.js" */
/** @import { Pose, Stack } from "./poses.js" */
/** @import { Position } from "./replay.js" */

/** Cards narrower than this many pixels get one large index in place of their pips. */
const SMALL_CARD = 50;

/**
 * @param {HTMLElement} stage
 * @param {string[]} deck
 * @param {Position[]} positions
 * @param {{ step: number, cards: string[] } | null} [wrong] The cards of a wrong move, to mark.
 * @returns {Draw}
 */
export function setTable(stage, deck, positions, wrong) {
  const needs = positions.map(({ piles, dealt }) => piles.length + Number(dealt < deck.length));
  const grids = gridsFor(stage.clientWidth, stage.clientHeight, needs);
  const laid = positions.map((position, step) => ({ ...position, grid: grids[step] }));

  const cards = deck.map(() => div("card"));
  const indices = deck.map(() => div("index"));
  const heights = deck.map(() => div("height"));
  const undealt = div("height");
  const vacancy = div("vacancy");
  stage.replaceChildren(vacancy, ...indices, ...cards, ...heights, undealt);
  /** @type {boolean | undefined} */
  let isSmall;

  return (step, time, isStill) => {
    const [before, now] = [laid[Math.max(0, step - 1)], isStill || step === 0 ? 1 : time];
    const { width, poses, piles, stock } = arrange(before, laid[step], deck.length, now);
    stage.style.setProperty("--width", `${width}px`);
    stage.style.setProperty("--height", `${width * CARD_HEIGHT}px`);
    if (isSmall !== width < SMALL_CARD) {
      isSmall = width < SMALL_CARD;
      for (const [index, card] of cards.entries()) card.replaceChildren(face(deck[index], isSmall));
    }
    poses.forEach((pose, card) => lay(cards[card], pose));
    const marked = wrong?.step === step ? wrong.cards : [];
    cards.forEach((card, index) => card.classList.toggle("suspect", marked.includes(deck[index])));
    indices.forEach((index, pile) => put(index, piles.at(pile)?.base));
    piles.forEach(({ index }, pile) => (indices[pile].textContent = `${index}`));
    heights.forEach((badge, pile) => showHeight(badge, piles.at(pile), 2));
    showHeight(undealt, stock, 1);
    put(vacancy, step <= 1 && positions[0].dealt === 0 ? grids[0].place(0) : undefined);
  };
}

/**
 * @param {HTMLElement} card
 * @param {Pose} pose
 */
function lay(card, { at, layer, lift = 0, turn = 1, isLit = false }) {
  const size = mix(1, 1.12, lift);
  put(card, at);
  card.style.zIndex = `${layer}`;
  card.style.scale = `${size * Math.abs(2 * turn - 1)} ${size}`;
  card.style.rotate = `${-5 * lift}deg`;
  card.classList.toggle("down", turn < 0.5);
  card.classList.toggle("lit", isLit);
  card.classList.toggle("bottom", layer === 0);
  card.classList.toggle("lifted", lift > 0.1);
}

/**
 * @param {HTMLElement} badge
 * @param {Stack | undefined} stack
 * @param {number} least The lowest height that is worth a badge.
 */
function showHeight(badge, stack, least) {
  const shown = stack && stack.height >= least ? stack : undefined;
  put(badge, shown?.top);
  if (shown) badge.textContent = `${shown.height}`;
}

/**
 * @param {HTMLElement} element
 * @param {Spot | undefined} spot With none, the element is hidden.
 */
function put(element, spot) {
  element.hidden = !spot;
  if (!spot) return;
  element.style.translate = `${spot.x}px ${spot.y}px`;
  element.style.opacity = `${spot.opacity ?? 1}`;
}
