// The arithmetic of animation.

/** @typedef {{ x: number, y: number }} Point */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(from: Point, to: Point, part: number) => Point} */
export const between = (from, to, part) => ({
  x: mix(from.x, to.x, part),
  y: mix(from.y, to.y, part),
});

/**
 * How much of a span of time has passed, from 0 to 1.
 *
 * @type {(time: number, start: number, end: number) => number}
 */
export const during = (time, start, end) => clamp((time - start) / (end - start), 0, 1);

/**
 * The same, but starting and stopping gently.
 *
 * @type {(time: number, start: number, end: number) => number}
 */
export const eased = (time, start, end) => (1 - Math.cos(Math.PI * during(time, start, end))) / 2;

/**
 * The beat that a time belongs to, from 0. A beat includes its end, where a pause comes to rest.
 *
 * @param {number} time
 */
export const beatAt = (time) => Math.max(0, Math.ceil(time) - 1);
