// The faces of the cards, drawn 100 wide and 140 high about their middle.

import { svg } from "../../common/dom.js";

/**
 * Each is 20 high, about its middle.
 *
 * @type {Record<string, string>}
 */
const SUIT_SHAPES = {
  C: "M-1 2.6A4.6 4.6 0 1 1-3.4-2.3A4.6 4.6 0 1 1 3.4-2.3A4.6 4.6 0 1 1 1 2.6Q1 8 3.6 10H-3.6Q-1 8-1 2.6Z",
  D: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
  H: "M0 10C-3 5-9.4 1-9.4-4.4C-9.4-10.6-1.6-11.4 0-5C1.6-11.4 9.4-10.6 9.4-4.4C9.4 1 3 5 0 10Z",
  S: "M0-10C3-5.6 9-2.4 9 2.4C9 7 3.2 8 .9 4.2Q1.2 8.2 3.6 10H-3.6Q-1.2 8.2-.9 4.2C-3.2 8-9 7-9 2.4C-9-2.4-3-5.6 0-10Z",
};

/**
 * The heights of the pips in the two side columns, and in the middle one.
 *
 * @type {Record<string, [sides: number[], middle: number[]] | undefined>}
 */
const PIPS = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-42, -14, 14, 42], [0]],
  T: [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
};

/** @type {Record<string, { hair: string, hat: string, beard?: string }>} */
const COURTS = {
  J: {
    hair: "M-11-39H11V-27Q14-23 9-22H-9Q-14-23-11-27Z",
    hat: "M-13-37Q-16-47-3-47H5Q10-54 19-51Q15-47 11-45Q15-42 12-37Z",
  },
  Q: {
    hair: "M-9-39H9Q14-30 13-24Q17-17 10-14H-10Q-17-17-13-24Q-14-30-9-39Z",
    hat: "M-9-37L-12-46Q-7-44-5-42Q-3-47 0-50Q3-47 5-42Q7-44 12-46L9-37Z",
  },
  K: {
    hair: "M-10-39H10L13-21H-13Z",
    hat: "M-10-37L-14-51L-6-44L0-52L6-44L14-51L10-37Z",
    beard: "M-8-28Q-4-25 0-27Q4-25 8-28Q8-17 0-12Q-8-17-8-28Z",
  },
};

/** @param {string} rank */
export const rankSign = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} suit */
export const suitColor = (suit) => ("DH".includes(suit) ? "red" : "black");

/**
 * @param {string} card
 * @param {boolean} isSmall Whether pips would be too small to read.
 */
export function face([rank, suit], isSmall) {
  const parts = isSmall
    ? [index(rank, -19, -20, 56), pip(suit, 10, 28, 3.1)]
    : [
        ...twoWays(() => [index(rank, -38, -47, 21), pip(suit, -38, -36, 0.68)]),
        ...middle(rank, suit),
      ];
  return svg("svg", { class: `face ${suitColor(suit)}`, viewBox: "-50 -70 100 140" }, ...parts);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 0, 0, 2.7)];
  const [sides, centre] = PIPS[rank] ?? [];
  if (!sides || !centre) {
    const frame = svg("rect", { class: "frame", x: -27, y: -57, width: 54, height: 114, rx: 3 });
    return [frame, ...twoWays(() => court(rank, suit))];
  }
  /** @type {(x: number, heights: number[]) => Element[]} */
  const column = (x, heights) => heights.map((y) => pip(suit, x, y, y > 0 ? -1 : 1));
  return [...column(-17, sides), ...column(0, centre), ...column(17, sides)];
}

/**
 * The upper half of a jack, queen or king.
 *
 * @param {string} rank
 * @param {string} suit
 */
function court(rank, suit) {
  const { hair, hat, beard = "" } = COURTS[rank];
  const layers = [
    ["robe", "M-26 0Q-26-17-8-20H8Q26-17 26 0Z"],
    ["tunic", "M-11-20H11L6 0H-6Z"],
    ["gold", "M-15-18L-11-20L-6 0H-10ZM15-18L11-20L6 0H10Z"],
    ["hair", hair],
    ["skin", "M-8-38H8V-29Q7-20 0-19Q-7-20-8-29Z"],
    ["hair", beard],
    ["features", "M-5-32H-2.5M2.5-32H5M-1.8-24Q0-23 1.8-24"],
    [rank === "J" ? "robe" : "gold", hat],
  ];
  const figure = layers.map(([name, d]) => svg("path", { class: name, d }));
  return [...figure, pip(suit, -20, -30, 0.5)];
}

/**
 * Something upright, and again upside down.
 *
 * @param {() => Element[]} draw
 */
const twoWays = (draw) => [...draw(), svg("g", { transform: "scale(-1)" }, ...draw())];

/** @type {(suit: string, x: number, y: number, scale: number) => Element} */
const pip = (suit, x, y, scale) =>
  svg("path", { d: SUIT_SHAPES[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/** @type {(rank: string, x: number, y: number, size: number) => Element} */
function index(rank, x, y, size) {
  /** @type {Record<string, string | number>} */
  const squeezed =
    rank === "T" ? { textLength: size * 0.92, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { x, y, "font-size": size, ...squeezed }, rankSign(rank));
}
