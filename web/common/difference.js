// Showing where a program's line differs from the right one. The engine finds the places.

import { h } from "./dom.js";

/** @typedef {{ start: number, end: number }[]} Mark Characters of the right line, and of theirs. */
/** @typedef {{ text: string, isMarked: boolean }} Piece */

/** The most letters of a track that are shown before a difference, of it, and after it. */
const CONTEXT = 24;
/** A line of words is shown whole up to this length. No right one is as long. */
const LONGEST_LINE = 200;

/** @type {(letters: string[], most: number) => string} */
const head = (letters, most) =>
  letters.slice(0, most).join("") + (letters.length > most ? "…" : "");
/** @type {(letters: string[], most: number) => string} */
const tail = (letters, most) => (letters.length > most ? "…" : "") + letters.slice(-most).join("");

/**
 * A line with no line end, cut at its marks: `AB`, `CC`, `D`. An empty piece that is marked stands
 * where only the other line has something. Of a long track, only the part around its mark is given.
 *
 * @param {string} line
 * @param {Mark[]} marks
 * @param {0 | 1} side 0 for the right line, and 1 for the program's.
 * @returns {Piece[]}
 */
export function pieces(line, marks, side) {
  const letters = [...line];
  const most = line.includes(" ") && line.length <= LONGEST_LINE ? LONGEST_LINE : CONTEXT;
  const all = [];
  let shown = 0;
  for (const { start, end } of marks.map((mark) => mark[side])) {
    all.push({ text: tail(letters.slice(shown, start), most), isMarked: false });
    all.push({ text: head(letters.slice(start, end), most), isMarked: true });
    shown = end - start > most ? letters.length : end;
  }
  all.push({ text: head(letters.slice(shown), marks.length ? most : 3 * most), isMarked: false });
  return all.filter(({ text, isMarked }) => text !== "" || isMarked);
}

/**
 * A piece as a node. A mark on nothing but blanks has them drawn, since they could not be seen.
 *
 * @param {Piece} piece
 */
export function draw({ text, isMarked }) {
  if (!isMarked) return text;
  const shown = text.replaceAll("\n", "↵").replaceAll("\r", "␍").replaceAll("\t", "⇥");
  return h("mark", {}, shown.trim() === "" ? shown.replaceAll(" ", "␣") : shown);
}
