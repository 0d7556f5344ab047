// Where a program's line differs from the right one.

/** @import { Lines, Piece } from "../viewer/game.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{ right: string, theirs: string | null | undefined, isFirstWrong: boolean }} Pair */
/** @typedef {(line: string, other: string) => Piece[]} Marker */

/** The most letters that are shown before a difference, of it, and after it. */
const CONTEXT = 24;
/** The most letters that are shown of a line of words. No right line is as long. */
const LONGEST_LINE = 200;

/** @type {(text: string) => Piece} */
const plain = (text) => ({ text, isMarked: false });
/** @type {(text: string) => Piece} */
const marked = (text) => ({ text, isMarked: true });
/** @type {(text: string, most: number) => string} */
const head = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);
/** @type {(text: string, most: number) => string} */
const tail = (text, most) => (text.length > most ? `…${text.slice(-most)}` : text);

/**
 * @param {Words} words
 * @param {Pair} pair
 * @param {Marker} mark
 * @returns {Lines}
 */
export function compare(words, pair, mark) {
  const { right, theirs, isFirstWrong } = pair;
  return {
    verdict: words.text(verdictOf(pair)),
    differs: isFirstWrong || theirs !== right,
    right: { whole: right, shown: mark(right, theirs ?? right) },
    theirs: typeof theirs === "string" ? { whole: theirs, shown: mark(theirs, right) } : undefined,
  };
}

/** @param {Pair} pair */
function verdictOf({ right, theirs, isFirstWrong }) {
  if (typeof theirs !== "string") return "viewer.against.none";
  // Prompts and labels have been taken off their line, so an equal one can still be the wrong one.
  if (theirs === right) return isFirstWrong ? "viewer.against.format" : "viewer.against.same";
  return theirs.trim() === right ? "viewer.against.spaces" : "viewer.against.differs";
}

/**
 * Marks all that lies between the start and the end that two tracks share: `AB[CC]D` for `ABD`.
 * A long track is cut to the part around that.
 *
 * @type {Marker}
 */
export function markStretch(line, other) {
  if (line === other) return [plain(head(line, 3 * CONTEXT))];
  const shorter = Math.min(line.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && line[start] === other[start]) start += 1;
  while (start + end < shorter && line.at(-1 - end) === other.at(-1 - end)) end += 1;
  const [middle, after] = [line.slice(start, line.length - end), line.slice(line.length - end)];
  const pieces = [plain(tail(line.slice(0, start), CONTEXT)), marked(head(middle, CONTEXT))];
  return middle.length > CONTEXT ? pieces : [...pieces, plain(head(after, CONTEXT))];
}

/**
 * Marks each word that is not the other line's word in that place, and each wrong space.
 *
 * @type {Marker}
 */
export function markWords(line, other) {
  /** @param {string} text */
  const wordsOf = (text) => [...head(text, LONGEST_LINE).matchAll(/(\s*)(\S+)|(\s+)/g)];
  const [own, others] = [wordsOf(line), wordsOf(other)];
  const pieces = own.flatMap(([, space = "", word = "", last = ""], index) => {
    const [, otherSpace = space, otherWord] = others[index] ?? [];
    return [
      { text: space, isMarked: space !== otherSpace },
      { text: word, isMarked: word !== otherWord },
      marked(last),
    ].filter(({ text }) => text !== "");
  });
  return own.length < others.length ? [...pieces, marked("")] : pieces;
}
