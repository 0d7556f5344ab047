// Where piles stand: in rows like lines of text, with cards as large as will fit.

import { clamp } from "../motion.js";
/** @import { Point } from "../motion.js" */

/** @typedef {Point & { opacity?: number }} Spot */

/** A card's height, and a cell's size, in card widths. */
export const CARD_HEIGHT = 1.4;
const CELL = { x: 1.2, y: 1.64 };
/** In pixels: the line under a pile that has its index, and the widest card. */
const INDEX_LINE = 12;
const WIDEST_CARD = 124;

/** Every pile moves when the grid changes, which is worth it only if cards grow by this much. */
const GROWTH = 1.35;
/** A game that ends with no more piles than this ends in the middle of the table. */
const FEW_PILES = 8;

/**
 * A grid for each step. Cards grow once the game has no more need of the room, and never shrink.
 *
 * @param {number} width
 * @param {number} height
 * @param {number[]} needs The cells in use at each step: piles, and the cards still to deal.
 */
export function gridsFor(width, height, needs) {
  let grid = new Grid(width, height, Math.max(...needs));
  return needs.map((_, step) => {
    const cells = Math.max(...needs.slice(step));
    const roomier = new Grid(width, height, cells);
    const isCentered = step === needs.length - 1 && cells <= FEW_PILES;
    if (roomier.card > grid.card * GROWTH || isCentered) grid = roomier;
    return grid;
  });
}

export class Grid {
  /** A card's width in pixels. */
  card = 0;
  #columns = 1;
  #origin;
  #cell;

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} cells
   */
  constructor(width, height, cells) {
    const margin = clamp(width / 36, 8, 28);
    for (let columns = 1; columns <= cells; columns++) {
      const across = (width - 2 * margin) / columns / CELL.x;
      const down = ((height - 2 * margin) / Math.ceil(cells / columns) - INDEX_LINE) / CELL.y;
      const card = Math.floor(Math.min(across, down, WIDEST_CARD));
      if (card >= this.card) [this.card, this.#columns] = [card, columns];
    }
    const rows = Math.ceil(cells / this.#columns);
    this.#cell = { x: this.card * CELL.x, y: this.card * CELL.y + INDEX_LINE };
    this.#origin = {
      x: (width - this.#columns * this.#cell.x + (CELL.x - 1) * this.card) / 2,
      y: (height - rows * this.#cell.y) / 2 + (CELL.y - CARD_HEIGHT) * this.card,
    };
    /** The last cell holds the cards still to deal. */
    this.stock = this.place(rows * this.#columns - 1);
  }

  /**
   * The top left corner of a pile. Between two rows, it fades out at the end of one and in at the
   * start of the other, since crossing the table would look like a move.
   *
   * @param {number} pile Fractional while a gap closes.
   * @returns {Spot}
   */
  place(pile) {
    const row = Math.floor((pile + 0.5) / this.#columns);
    const column = pile - row * this.#columns;
    return {
      x: this.#origin.x + column * this.#cell.x,
      y: this.#origin.y + row * this.#cell.y,
      opacity: 1 - 2 * Math.max(0, -column, column - (this.#columns - 1)),
    };
  }
}
