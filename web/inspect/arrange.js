// Where boxes and arrows go. The list is one row. A node outside it hangs below a gap in that row,
// so that linking it in only lifts it into its place.

/** @import { Box } from "./film.js" */
/** @typedef {{ x: number, y: number }} Point */

export const HEIGHT = 44;
/** The width of a box's middle, and of the cell on each side that holds a link. */
export const FACE = 44;
export const CELL = 16;
export const MARGIN = 30;
export const ROW = 112;
export const BOARD_HEIGHT = 290;
const LOWER_ROW = ROW + 96;
/** Links forward run this far above a box's middle, and links back this far below. */
const LANE = 9;

/**
 * The middle of each box, by its key.
 *
 * @param {Box[]} boxes
 * @param {boolean} isChain
 */
export function arrange(boxes, isChain) {
  const order = boxes.filter((box) => box.listed);
  const loose = boxes.filter((box) => !box.listed);
  const columnOf = (/** @type {number | null} */ key) => order.findIndex((it) => it.key === key);
  while (loose.length) {
    const isTied = (/** @type {Box} */ box) => columnOf(box.back) >= 0 || columnOf(box.next) >= 0;
    const [box] = loose.splice(Math.max(loose.findIndex(isTied), 0), 1);
    const [back, next] = [columnOf(box.back), columnOf(box.next)];
    order.splice(back >= 0 ? back + 1 : next >= 0 ? next : order.length, 0, box);
  }
  const pitch = isChain ? FACE + 2 * CELL + 32 : FACE + 4;
  /** @type {(box: Box, column: number) => [number, Point]} */
  const placed = (box, column) => [
    box.key,
    { x: MARGIN + CELL + FACE / 2 + column * pitch, y: box.listed ? ROW : LOWER_ROW },
  ];
  return new Map(order.map(placed));
}

/**
 * Where a link starts.
 *
 * @param {Point} box
 * @param {1 | -1} way Forward or back.
 */
export const port = ({ x, y }, way) => ({ x: x + (way * (FACE + CELL)) / 2, y: y - way * LANE });

/**
 * The four points of an arrow's curve. It goes round the boxes between its ends.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {1 | -1} way
 * @param {Point[]} all Every box.
 * @returns {Point[]}
 */
export function curve(from, to, way, all) {
  const start = port(from, way);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isLevel = (/** @type {Point} */ it) => Math.abs(it.y - from.y) < HEIGHT / 2;
  const isBetween = (/** @type {Point} */ it) => (it.x - from.x) * (it.x - to.x) < 0;
  if (across * way > 0 && isLevel(to) && !all.some((it) => isLevel(it) && isBetween(it))) {
    const end = { x: to.x - way * (FACE / 2 + CELL + 1), y: to.y - way * LANE };
    return [start, mix(start, end, 1 / 3), mix(start, end, 2 / 3), end];
  }
  if (isLevel(to)) {
    const end = {
      x: to.x + (across ? -Math.sign(across) * 14 : 0),
      y: to.y - way * (HEIGHT / 2 + 1),
    };
    const y = end.y - way * Math.min(20 + Math.abs(across) / 9, 64);
    return [start, { x: start.x, y }, { x: end.x, y }, end];
  }
  const side = Math.sign(down);
  const end = {
    x: to.x - Math.sign(across) * (way > 0 ? 8 : 26),
    y: to.y - side * (HEIGHT / 2 + 1),
  };
  const bend = { x: start.x + way * 14, y: start.y + side * 40 };
  return [start, bend, { x: end.x - Math.sign(across) * 10, y: end.y - side * 30 }, end];
}

/** @type {(from: Point, to: Point, part: number) => Point} */
export const mix = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});
