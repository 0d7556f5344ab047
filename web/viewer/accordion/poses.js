// Where every card is at a moment, from the positions before and after a step.

import { between, clamp, eased, mix } from "../motion.js";
/** @import { Grid, Spot } from "./grid.js" */
/** @import { Position } from "./replay.js" */

/** Times within a move. Until the card sets off, it and its match are only lit. */
const [SETS_OFF, LANDS, GAP_CLOSES] = [0.18, 0.68, 0.64];
/** A layer above every pile. */
const IN_THE_AIR = 100;

/**
 * @typedef {object} Pose
 * @property {Spot} at
 * @property {number} layer
 * @property {number} [lift] How far above the table, from 0 to 1.
 * @property {number} [turn] From 0, face down, to 1.
 * @property {boolean} [isLit]
 */

/** @typedef {{ base: Spot, top: Spot, height: number }} Stack */
/** @typedef {Stack & { index: number }} Pile */
/** @typedef {Position & { grid: Grid }} Laid */

/**
 * @param {Laid} before
 * @param {Laid} after
 * @param {number} size The cards in the deck.
 * @param {number} time From 0 to 1.
 * @returns {{ width: number, poses: Pose[], piles: Pile[], stock: Stack }}
 */
export function arrange(before, after, size, time) {
  const { move, dealt } = after;
  const flight = move ? eased(time, SETS_OFF, LANDS) : eased(time, 0, 1);
  const closed = eased(time, GAP_CLOSES, 1);
  const width = mix(before.grid.card, after.grid.card, closed);
  const gap = move && move.uncovered === undefined ? move.from : Infinity;

  /** @param {number} pile Its index after the step. */
  const indexBefore = (pile) => (pile >= gap ? pile + 1 : pile);

  /** @param {number} pile */
  function baseOf(pile) {
    const was = indexBefore(pile);
    return before.grid === after.grid
      ? after.grid.place(mix(was, pile, closed))
      : between(before.grid.place(was), after.grid.place(pile), closed);
  }

  /** @type {(base: Spot, depth: number) => Spot} */
  function raised(base, depth) {
    // The first few cards stand out most, so that low piles differ too.
    const rise = width * 0.24 * (1 - (1 + depth / 9) ** -1.2);
    return { ...base, x: base.x + rise * 0.3, y: base.y - rise };
  }

  /** @type {(base: Spot, height: number) => Stack} */
  const stack = (base, height) => ({ base, top: raised(base, Math.max(0, height - 1)), height });

  /** @type {(start: Spot, end: Pose) => Pose} */
  function flying(start, end) {
    const [{ x, y }, lift] = [between(start, end.at, flight), Math.sin(Math.PI * flight)];
    // The top row has little room above it, and a lifted card is larger.
    const rise = clamp(y - width * 0.14, 0, width * 0.3);
    return { at: { x, y: y - lift * rise }, layer: IN_THE_AIR + end.layer, lift };
  }

  const stock = stack(between(before.grid.stock, after.grid.stock, closed), size - dealt);
  /** @type {Pose[]} */
  const poses = Array.from({ length: size }, (_, card) => {
    const depth = size - 1 - card;
    return { at: raised(stock.base, depth), layer: depth, turn: 0 };
  });
  const piles = after.piles.map((pile, index) => {
    const base = baseOf(index);
    pile.forEach((card, depth) => (poses[card] = { at: raised(base, depth), layer: depth }));
    const height = pile.length - (flight < 1 && index === move?.to ? move.cards.length : 0);
    return { ...stack(base, height), index: closed < 0.5 ? indexBefore(index) : index };
  });

  const actor = move?.card ?? dealt - 1;
  if (flight < 1 && move) {
    for (const card of move.cards) {
      const start = raised(before.grid.place(move.from), before.piles[move.from].indexOf(card));
      poses[card] = flying(start, poses[card]);
    }
    poses[move.onto].isLit = true;
  } else if (flight < 1) {
    poses[actor] = flying(raised(stock.base, stock.height), poses[actor]);
    poses[actor].turn = eased(time, 0.1, 0.7);
  }
  if (before !== after) poses[actor].isLit = true;
  return { width, poses, piles, stock };
}
