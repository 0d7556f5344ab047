// The line that the track follows: it winds right and left down the stage, as far as it must.
//
// Every two rows have the same shape, so one lap is measured, and any bead's place follows from it.

import { between, clamp } from "../motion.js";
/** @import { Point } from "../motion.js" */

/** In bead widths: from one row to the next, the height of a row's waves, and the side margins. */
const [PITCH, WAVE, MARGIN] = [2, 0.3, 1.05];
/** The beads in a turn. */
const TURN = (Math.PI * PITCH) / 2;
/** The beads in half a wave. */
const HALF_WAVE = 4.5;
/** The points measured along one bead. */
const SAMPLES = 8;
/** In pixels. A track that does not fit with the smallest beads scrolls. */
const [SMALLEST_BEAD, LARGEST_BEAD] = [26, 60];

export class Course {
  /**
   * Evenly spaced, from the start of one lap to the start of the next.
   *
   * @type {Point[]}
   */
  #lap;
  #lapBeads;

  /**
   * The course with the largest beads that show the whole track, if any do.
   *
   * @param {number} width
   * @param {number} height
   * @param {number} beads
   */
  static fitting(width, height, beads) {
    const largest = clamp(width / 9, SMALLEST_BEAD, LARGEST_BEAD);
    for (let bead = Math.floor(largest); bead >= SMALLEST_BEAD; bead -= 2) {
      const course = new Course(width, bead, beads);
      if (course.height <= height) return course;
    }
    return new Course(width, clamp(width / 25, SMALLEST_BEAD + 3, 40), beads);
  }

  /**
   * @param {number} width
   * @param {number} bead A bead's width in pixels.
   * @param {number} beads
   */
  constructor(width, bead, beads) {
    this.bead = bead;
    this.#lap = evenlySpaced(outline(width / bead), 1 / SAMPLES);
    this.#lapBeads = (this.#lap.length - 1) / SAMPLES;
    const rows = Math.floor((beads + 1) / (this.#lapBeads / 2)) + 1;
    /** The last index that the groove reaches. A short track still gets a whole row. */
    this.end = Math.max(beads, this.#lapBeads / 2 - TURN);
    this.height = ((rows - 1) * PITCH + 2 * (WAVE + MARGIN)) * bead;
  }

  /**
   * @param {number} index A bead's: fractional while it slides, and negative before the first.
   * @returns {Point}
   */
  place(index) {
    if (index < 0) return { ...this.place(0), x: this.place(0).x + index * this.bead };
    const laps = Math.floor(index / this.#lapBeads);
    const sample = clamp((index - laps * this.#lapBeads) * SAMPLES, 0, this.#lap.length - 1);
    const before = Math.min(Math.floor(sample), this.#lap.length - 2);
    const { x, y } = between(this.#lap[before], this.#lap[before + 1], sample - before);
    return { x: x * this.bead, y: (y + laps * 2 * PITCH + WAVE + MARGIN) * this.bead };
  }

  /**
   * The nearest index that is at least `room` beads from a turn.
   *
   * @param {number} index
   * @param {number} room
   */
  offTurn(index, room) {
    const row = this.#lapBeads / 2;
    const start = Math.floor((index + TURN / 2) / row) * row;
    return clamp(index, start + room, start + row - TURN - room);
  }

  /**
   * How far down an index is, as if the course sloped evenly. A camera can follow this smoothly.
   *
   * @param {number} index
   */
  depth(index) {
    return ((index / this.#lapBeads) * 2 * PITCH + WAVE) * this.bead;
  }

  /**
   * The index at a depth, about.
   *
   * @param {number} depth
   */
  indexAt(depth) {
    return Math.round(((depth / this.bead - WAVE) / (2 * PITCH)) * this.#lapBeads);
  }

  /**
   * The first and last index that may show between two depths.
   *
   * @param {number} top
   * @param {number} bottom
   */
  span(top, bottom) {
    const [perPixel, row] = [this.#lapBeads / (2 * PITCH * this.bead), this.#lapBeads / 2];
    return [
      Math.max(0, Math.floor(top * perPixel - 1.5 * row)),
      Math.ceil(bottom * perPixel + row),
    ];
  }
}

/**
 * One lap, in bead widths: a row to the right, a turn, a row back and a turn.
 *
 * @param {number} width
 */
function outline(width) {
  const radius = PITCH / 2;
  const [left, length] = [MARGIN + radius, Math.max(1, width - 2 * (MARGIN + radius))];
  // Whole half waves leave a row level at its ends, where it meets the turns.
  const halfWaves = Math.max(1, Math.round(length / HALF_WAVE));
  /** @param {number} part */
  const wave = (part) => -WAVE * Math.cos(Math.PI * halfWaves * part);
  /** @type {((part: number) => Point)[]} */
  const legs = [
    (part) => ({ x: left + length * part, y: wave(part) }),
    (part) => ({
      x: left + length + radius * Math.sin(Math.PI * part),
      y: wave(1) + radius * (1 - Math.cos(Math.PI * part)),
    }),
    (part) => ({ x: left + length * (1 - part), y: PITCH + wave(1 - part) }),
    (part) => ({
      x: left - radius * Math.sin(Math.PI * part),
      y: PITCH + wave(0) + radius * (1 - Math.cos(Math.PI * part)),
    }),
  ];
  return legs.flatMap((leg) => Array.from({ length: 201 }, (_, index) => leg(index / 200)));
}

/**
 * Points along a line, about `gap` apart, with both of its ends.
 *
 * @param {Point[]} line
 * @param {number} gap
 */
function evenlySpaced(line, gap) {
  const reach = [0];
  for (const [index, { x, y }] of line.slice(1).entries()) {
    reach.push(reach[index] + Math.hypot(x - line[index].x, y - line[index].y));
  }
  const total = reach[reach.length - 1];
  const gaps = Math.round(total / gap);
  let next = 1;
  return Array.from({ length: gaps + 1 }, (_, index) => {
    const wanted = total * (index / gaps);
    while (reach[next] < wanted) next += 1;
    const part = (wanted - reach[next - 1]) / (reach[next] - reach[next - 1]);
    return between(line[next - 1], line[next], part);
  });
}
