// A long text that is cheap to edit anywhere.

/** Near the square root of the longest track: finding a piece and copying one cost alike. */
const PIECE = 2048;

export class Rope {
  /** @type {string[]} */
  #pieces = [];
  /**
   * Kept apart from the pieces, since a scan of plain numbers is several times faster.
   *
   * @type {number[]}
   */
  #lengths = [];

  /** @param {string} text */
  constructor(text) {
    for (let start = 0; start <= text.length; start += PIECE) {
      this.#pieces.push(text.slice(start, start + PIECE));
      this.#lengths.push(Math.min(PIECE, text.length - start));
    }
  }

  /**
   * Replaces `count` letters from `at` with `text`.
   *
   * @param {number} at
   * @param {number} count
   * @param {string} text
   */
  splice(at, count, text) {
    const [pieces, lengths] = [this.#pieces, this.#lengths];
    let index = 0;
    while (at > lengths[index]) at -= lengths[index++];
    let piece = pieces[index];
    while (at + count > piece.length) {
      piece += pieces.splice(index + 1, 1)[0];
      lengths.splice(index + 1, 1);
    }
    piece = piece.slice(0, at) + text + piece.slice(at + count);
    if (piece.length > 2 * PIECE) {
      pieces.splice(index + 1, 0, piece.slice(PIECE));
      lengths.splice(index + 1, 0, piece.length - PIECE);
      piece = piece.slice(0, PIECE);
    }
    pieces[index] = piece;
    lengths[index] = piece.length;
  }

  toString() {
    return this.#pieces.join("");
  }
}
