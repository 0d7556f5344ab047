// Where the replay stands, and the clock that moves it. Every control goes through here.

import { beatAt, clamp } from "./motion.js";
/** @import { Game } from "./game.js" */

/** The milliseconds that playing rests between steps. */
const REST = 160;
/** The most milliseconds that a frame counts for, so that a hidden tab does not skip ahead. */
const LONGEST_FRAME = 100;
/** The most milliseconds that undoing a step takes. */
const REWIND = 450;

/**
 * Sends "change" when its step, game or state changes, and "frame" when there is more to draw.
 *
 * `step` changes at once, and the picture catches up: `shown` and `time` are the moment on stage.
 */
export class Player extends EventTarget {
  step = 0;
  shown = 0;
  time = 0;
  speed = 1;
  isPlaying = false;
  /** The time at which the picture comes to rest. */
  #goal = 0;
  /** The milliseconds left before playing takes the next step. */
  #rest = 0;
  #isTicking = false;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
  }

  /**
   * Pauses at a step, with no animation. Past the end means the end.
   *
   * @param {number} step
   */
  seek(step, game = this.game) {
    this.game = game;
    this.isPlaying = false;
    this.#settle(clamp(step, 0, game.steps));
    this.#changed();
  }

  /**
   * Shows one step happening, and pauses after it.
   *
   * @param {number} step
   */
  perform(step) {
    if (step < 1 || step > this.game.steps) return this.seek(step);
    this.isPlaying = false;
    this.#begin(step);
    this.#changed();
  }

  forward() {
    this.perform(this.step + 1);
  }

  back() {
    if (this.step === 0) return this.seek(0);
    if (this.shown !== this.step) this.#settle(this.step);
    this.isPlaying = false;
    this.step -= 1;
    this.#goal = 0;
    this.#changed();
  }

  /**
   * Shows the nearest pop or move on one side, if there is one.
   *
   * @param {1 | -1} direction
   */
  jump(direction) {
    for (let step = this.step + direction; step > 0 && step <= this.game.steps; step += direction) {
      if (this.game.isAction(step)) return this.perform(step);
    }
  }

  toggle() {
    if (this.shown !== this.step) this.#settle(this.step);
    const beats = this.game.beats(this.step);
    this.isPlaying = !this.isPlaying;
    // A pause lets the beat finish, so it can stop a chain between two links.
    this.#goal = this.isPlaying ? beats : Math.min(beatAt(this.time) + 1, beats);
    this.#rest = 0;
    if (this.isPlaying && this.step === this.game.steps && this.time === beats) this.#settle(0);
    this.#changed();
  }

  /** @param {number} step */
  #settle(step) {
    this.step = this.shown = step;
    this.time = this.#goal = this.game.beats(step);
  }

  /** @param {number} step */
  #begin(step) {
    this.#settle(step);
    this.time = 0;
    this.#rest = REST;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
    if (this.#isTicking) return;
    this.#isTicking = true;
    let then = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      this.#advance(clamp(now - then, 0, LONGEST_FRAME) * this.speed);
      then = now;
      this.#isTicking = this.isPlaying || this.time !== this.#goal;
      if (this.#isTicking) requestAnimationFrame(tick);
      this.dispatchEvent(new Event("frame"));
    };
    requestAnimationFrame(tick);
  }

  /** @param {number} elapsed In milliseconds. */
  #advance(elapsed) {
    const { game } = this;
    if (this.shown !== this.step) {
      this.time -= (elapsed / REWIND) * game.beats(this.shown);
      if (this.time <= 0) this.#settle(this.step);
    } else if (this.time < this.#goal) {
      this.time = Math.min(this.time + elapsed / game.pace(this.step, this.time), this.#goal);
    } else if (this.isPlaying && (this.#rest -= elapsed) <= 0) {
      if (this.step < game.steps) this.#begin(this.step + 1);
      else this.isPlaying = false;
      this.#changed();
    }
  }
}
