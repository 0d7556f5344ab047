// A game's events, turned into the track at any step. It knows no rule: it pops what it is told.

import { Rope } from "./rope.js";
/** @import { Against } from "../against.js" */

/**
 * @typedef {object} ZumaReplay
 * @property {"zuma"} game
 * @property {string | null} [name] The input file's.
 * @property {number} run The shortest run that pops.
 * @property {string} track
 * @property {Columns} shots
 * @property {Columns} pops
 * @property {(number | null)[]} [times] One for each shot.
 * @property {unknown} [meta]
 * @property {number} [step]
 * @property {Against | null} [against]
 */

/**
 * Events, with an entry for each in every column. `count` is a shot's pops, or a pop's beads.
 *
 * @typedef {{ at: number[], color: string, count: number[] }} Columns
 */

/**
 * Each pop of a chain takes in the gap that the last one left. So whatever a chain has popped is
 * one stretch of the track as it was when the shot landed: `gone` beads from `at`.
 *
 * @typedef {{ at: number, color: string, count: number, gone: number }} Pop
 * @typedef {{ at: number, color: string, links: number }} Shot
 */

/** How many tracks are kept to seek from, and the fewest steps between two. */
const [SNAPSHOTS, LEAST_INTERVAL] = [48, 64];

export class Replay {
  #played;
  #interval;
  /** How many pops there have been after each step, and how many beads after each pop. */
  #pops;
  #popped;
  /** @type {string[]} */
  #snapshots = [];
  #rope;
  #step = 0;
  /**
   * The last two tracks asked for: while a step runs, those before and after it.
   *
   * @type {{ step: number, track: string }[]}
   */
  #recent = [];

  /** @param {ZumaReplay} played */
  constructor(played) {
    this.#played = played;
    this.run = played.run;
    this.steps = played.shots.at.length;
    this.#interval = Math.max(LEAST_INTERVAL, Math.ceil(this.steps / SNAPSHOTS));
    this.#pops = runningTotals(played.shots.count);
    this.#popped = runningTotals(played.pops.count);
    /** The most beads on the track at once, with a shot that is about to pop. */
    this.longest = played.track.length;
    for (let step = 0; step < this.steps; step++) {
      this.longest = Math.max(this.longest, this.length(step) + 1);
    }
    this.#rope = new Rope(played.track);
    for (let step = 0; step <= this.steps; step += this.#interval) {
      this.#snapshots.push(this.#playTo(step));
    }
  }

  /**
   * @param {number} step From 1.
   * @returns {Shot}
   */
  shot(step) {
    const { at, color, count } = this.#played.shots;
    return { at: at[step - 1], color: color[step - 1], links: count[step - 1] };
  }

  /**
   * @param {number} step
   * @param {number} link From 1.
   * @returns {Pop}
   */
  pop(step, link) {
    const { at, color, count } = this.#played.pops;
    const first = this.#pops[step - 1];
    const index = first + link - 1;
    const gone = this.#popped[index + 1] - this.#popped[first];
    return { at: at[index], color: color[index], count: count[index], gone };
  }

  /** @param {number} step */
  length(step) {
    return this.#played.track.length + step - this.#popped[this.#pops[step]];
  }

  /** @param {number} step */
  track(step) {
    const track = this.#recent.find((it) => it.step === step)?.track ?? this.#seek(step);
    this.#recent = [{ step, track }, ...this.#recent.filter((it) => it.step !== step).slice(0, 1)];
    return track;
  }

  /** @param {number} step */
  #seek(step) {
    const nearest = Math.floor(step / this.#interval);
    if (this.#step > step || this.#step < nearest * this.#interval) {
      this.#rope = new Rope(this.#snapshots[nearest]);
      this.#step = nearest * this.#interval;
    }
    return this.#playTo(step);
  }

  /** @param {number} step */
  #playTo(step) {
    while (this.#step < step) {
      const { at, color, links } = this.shot(++this.#step);
      const last = links > 0 ? this.pop(this.#step, links) : undefined;
      if (last) this.#rope.splice(last.at, last.gone - 1, "");
      else this.#rope.splice(at, 0, color);
    }
    return this.#rope.toString();
  }
}

/**
 * The sums of the first 0, 1, 2… counts.
 *
 * @param {number[]} counts
 */
function runningTotals(counts) {
  const totals = new Uint32Array(counts.length + 1);
  counts.forEach((count, index) => (totals[index + 1] = totals[index] + count));
  return totals;
}
