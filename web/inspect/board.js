// The list as boxes and arrows. What the last line changed stands out, and a broken link is red.

import { div, svg } from "../common/dom.js";
import { colorOf } from "../viewer/zuma/beads.js";
import { BOARD_HEIGHT, CELL, FACE, HEIGHT, MARGIN, ROW } from "./arrange.js";
import { arrange, curve, mix, port } from "./arrange.js";
/** @import { Words } from "../common/words.js" */
/** @import { Point } from "./arrange.js" */
/** @import { Box, Place } from "./film.js" */

/** How long boxes take to glide to their places, in milliseconds. */
const GLIDE = 220;
/** A long list shrinks to this part of its size, and past that it scrolls. */
const SMALLEST = 0.7;

/** The largest scale that leaves room for the panels below. A projector gets large boxes. */
const tallest = () => Math.max(SMALLEST, Math.min((innerHeight - 500) / BOARD_HEIGHT, 1.4));

/**
 * @param {Place} place
 * @param {Words} words
 * @param {AbortSignal} signal
 */
export function board(place, words, signal) {
  const { film } = place;
  const drawing = svg("svg", { role: "img" });
  const element = Object.assign(div("board", drawing), { id: "board", tabIndex: 0 });
  /** @type {Map<number, Point>} */
  let shown = new Map();
  let frame = 0;

  function update() {
    const boxes = film.pictures[place.after.picture];
    const [from, goal] = [shown, arrange(boxes, film.next !== null)];
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches || from.size === 0;
    const start = performance.now();
    const glide = () => {
      const part = isStill ? 1 : Math.min((performance.now() - start) / GLIDE, 1);
      const eased = 1 - (1 - part) ** 3;
      shown = new Map([...goal].map(([key, to]) => [key, mix(from.get(key) ?? to, to, eased)]));
      drawing.replaceChildren(...draw(place, words, shown));
      if (part < 1) frame = requestAnimationFrame(glide);
    };
    cancelAnimationFrame(frame);
    const right = Math.max(0, ...[...goal.values()].map(({ x }) => x));
    const width = right + FACE / 2 + CELL + MARGIN;
    const scale = Math.max(Math.min(element.clientWidth / width, tallest()), SMALLEST);
    drawing.setAttribute("viewBox", `0 0 ${width} ${BOARD_HEIGHT}`);
    drawing.setAttribute(
      "height",
      `${BOARD_HEIGHT * (element.clientWidth < 500 ? SMALLEST : tallest())}`,
    );
    drawing.setAttribute("width", `${Math.floor(width * scale)}`);
    drawing.ariaLabel = spoken(boxes, words);
    glide();
    const focus = (goal.get(keyInFocus(place) ?? -1)?.x ?? NaN) * scale;
    const middle = element.clientWidth / 2;
    if (Math.abs(focus - element.scrollLeft - middle) > middle / 2)
      element.scrollLeft = focus - middle;
  }
  place.addEventListener("change", update, { signal });
  addEventListener("resize", update, { signal });
  return element;
}

/**
 * The box to keep in sight: one that changed, or else the one that the newest variable points at.
 *
 * @param {Place} place
 */
function keyInFocus({ film, before, after, scoped }) {
  const old = new Set(film.pictures[before.picture].map((box) => JSON.stringify(box)));
  const changed = film.pictures[after.picture].find((box) => !old.has(JSON.stringify(box)));
  return changed?.key ?? film.pointers[scoped.pointers].at(-1)?.[1];
}

/**
 * @param {Box[]} boxes
 * @param {Words} words
 */
function spoken(boxes, words) {
  const named = boxes.filter((box) => box.listed && !box.sentinel).map((box) => box.text);
  const broken = boxes.filter((box) => box.broken).length;
  const list = words.text("inspect.spoken", { nodes: named.join(" ") || "-" });
  return broken ? `${list} ${words.text("inspect.broken-links", { n: broken })}` : list;
}

/**
 * @param {Place} place
 * @param {Words} words
 * @param {Map<number, Point>} points
 */
function draw({ film, before, after, scoped }, words, points) {
  const old = new Map(film.pictures[before.picture].map((box) => [box.key, box]));
  const [shapes, arrows] = [svg("g", {}), svg("g", {})];
  for (const box of film.pictures[after.picture]) {
    const [at, was] = [/** @type {Point} */ (points.get(box.key)), old.get(box.key)];
    const names = film.pointers[scoped.pointers].filter(([, key]) => key === box.key);
    const cells = [film.back !== null, film.next !== null];
    const isBead = film.replay.game === "zuma";
    shapes.append(shape(box, at, { cells, isBead, isChanged: was?.text !== box.text }, words));
    shapes.append(...labels(names.map(([name]) => name).slice(-4), at, box));
    for (const [link, way] of /** @type {const} */ ([
      ["next", 1],
      ["back", -1],
    ])) {
      if (film[link] === null || box.freed) continue;
      const to = points.get(box[link] ?? -1);
      const isBroken = link === "back" && box.broken;
      const isChanged = was !== undefined && was[link] !== box[link];
      const className = `link ${link}${isChanged ? " changed" : ""}${isBroken ? " broken" : ""}`;
      const path = to ? curve(at, to, way, [...points.values()]) : [port(at, way)];
      arrows.append(arrow(path, className, isBroken));
    }
  }
  return [shapes, arrows];
}

/**
 * @param {Box} box
 * @param {Point} at
 * @param {{ cells: boolean[], isBead: boolean, isChanged: boolean }} look
 * @param {Words} words
 */
function shape(box, { x, y }, { cells: [hasBack, hasNext], isBead, isChanged }, words) {
  const [left, right] = [-FACE / 2 - (hasNext ? CELL : 0), FACE / 2 + (hasNext ? CELL : 0)];
  const top = -HEIGHT / 2;
  const kinds = Object.entries({ ...box, changed: isChanged }).filter(([, is]) => is === true);
  const color = isBead && !box.sentinel && /^[A-Z]$/.test(box.text) && colorOf(box.text);
  const corner = hasNext ? { x: left + 6, y: top - 8 } : { x: 0, y: HEIGHT / 2 + 11 };
  const wall = (/** @type {number} */ x) => svg("path", { d: `M${x} ${top}v${HEIGHT}` });
  return svg(
    "g",
    { class: ["box", ...kinds.map(([kind]) => kind)].join(" "), transform: `translate(${x} ${y})` },
    svg("rect", { x: left, y: top, width: right - left, height: HEIGHT, rx: 8 }),
    hasBack && wall(-FACE / 2),
    hasNext && wall(FACE / 2),
    color && svg("circle", { r: 16, fill: color.fill }),
    svg(
      "text",
      color ? { style: `fill: ${color.ink}` } : {},
      box.sentinel && box.text === "?" ? "" : box.text,
    ),
    box.freed && svg("text", { class: "note", y: HEIGHT / 2 + 11 }, words.text("inspect.freed")),
    box.index !== null && svg("text", { class: "note", ...corner }, `${box.index}`),
  );
}

/**
 * The variables that point at a box: above one in the row, and below one that hangs.
 *
 * @param {string[]} names
 * @param {Point} at
 * @param {Box} box
 */
function labels(names, { x, y }, box) {
  if (names.length === 0) return [];
  const way = y > ROW + HEIGHT ? 1 : -1;
  const tip = y + way * (HEIGHT / 2 + (way > 0 && box.freed ? 20 : 3));
  const lines = way > 0 ? [names.join(", ")] : names;
  return [
    svg("path", { class: "pointer", d: `M${x} ${tip}l5 ${way * 9}h-10z` }),
    ...lines.map((name, row) =>
      svg("text", { class: "pointer", x, y: tip + way * (20 + 16 * row) }, name),
    ),
  ];
}

/**
 * @param {Point[]} path A curve, or only its start if the link leads to no box.
 * @param {string} className
 * @param {boolean} isBroken
 */
function arrow(path, className, isBroken) {
  const [start, first, second, end] = path;
  const group = svg("g", { class: className });
  if (end) {
    const angle = (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI;
    const transform = `translate(${end.x} ${end.y}) rotate(${angle})`;
    const [from, ...rest] = path.map(({ x, y }) => `${x} ${y}`);
    group.append(
      ...["halo", "shaft"].map((it) => svg("path", { class: it, d: `M${from}C${rest.join(" ")}` })),
      svg("path", { class: "head", d: "M0 0l-10 5v-10z", transform }),
      svg("circle", { class: "head", cx: start.x, cy: start.y, r: 3.5 }),
    );
  } else {
    group.append(svg("path", { class: "shaft", d: `M${start.x - 4} ${start.y + 5}l8 -10` }));
  }
  if (isBroken) {
    const halves = end && [mix(start, end, 0.5), mix(first, second, 0.5)];
    const { x, y } = halves ? mix(halves[0], halves[1], 0.75) : { x: start.x, y: start.y + 26 };
    group.append(
      svg("circle", { class: "head", cx: x, cy: y, r: 9 }),
      svg("path", { class: "cross", d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8` }),
    );
  }
  return group;
}
