// Where the replay stands, and the clock that moves it. Every control goes through here.

import { beatAt, clamp } from "./motion.js";
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Tempo
 * @property {number} speed
 * @property {boolean} isPaced Whether playing keeps to the steps' times, where they have them.
 */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
/** The milliseconds that playing rests between steps. */
const REST = 160;
/** The most milliseconds that a frame counts for, so that a hidden tab does not skip ahead. */
const LONGEST_FRAME = 100;
/** The most milliseconds that undoing a step or a link takes. */
const REWIND = 450;

/**
 * Sends "change" when its step, game or state changes, "frame" when there is more to draw, and
 * "perform" when it is asked to show a step.
 *
 * `step` changes at once, and the picture catches up: `shown` and `time` are the moment on stage.
 */
export class Player extends EventTarget {
  step = 0;
  shown = 0;
  time = 0;
  /** The time at which the picture comes to rest. */
  goal = 0;
  /** The recorded time that playing has reached, in milliseconds. @type {number | undefined} */
  clock;
  /**
   * What goes on by itself until a pause: nothing, one chain, or every step.
   *
   * @type {"nothing" | "chain" | "steps"}
   */
  #running = "nothing";
  /** The step after which running stops. */
  #last = 0;
  /** The milliseconds left before playing takes the next step. */
  #rest = 0;
  #isTicking = false;
  #signal;

  /**
   * @param {Game} game
   * @param {Tempo} tempo
   * @param {AbortSignal} signal Stops it for good.
   */
  constructor(game, { speed, isPaced }, signal) {
    super();
    this.game = game;
    this.speed = speed;
    this.isPaced = isPaced;
    this.#signal = signal;
  }

  get isPlaying() {
    return this.#running === "steps";
  }

  /** Whether there is something to pause. */
  get isRunning() {
    return this.#running !== "nothing";
  }

  /** Whether it rests inside a step, with a link still to come. */
  get isHeld() {
    return this.shown === this.step && this.goal < this.game.beats(this.step);
  }

  /**
   * Calls `act` at the first change, and whenever another deck is chosen.
   *
   * @param {(game: Game) => void} act
   */
  onGame(act) {
    /** @type {Game | undefined} */
    let known;
    this.addEventListener("change", () => known !== this.game && act((known = this.game)));
  }

  /**
   * Pauses at a step, with no animation. Past the end means the end.
   *
   * @param {number} step
   */
  seek(step, game = this.game) {
    this.game = game;
    this.#running = "nothing";
    this.#settle(clamp(step, 0, game.steps));
    this.#changed();
  }

  /**
   * Shows one step happening, or every step up to `last`, and then pauses.
   *
   * @param {number} step
   */
  perform(step, last = step) {
    if (step < 1 || step > this.game.steps) return this.seek(step);
    this.#running = last > step || this.game.beats(step) > 1 ? "chain" : "nothing";
    this.#last = last;
    this.#begin(step);
    this.dispatchEvent(new Event("perform"));
    this.#changed();
  }

  /** One step, or one link if it is held in a chain. */
  forward() {
    if (this.isHeld) this.#holdAt(this.goal + 1);
    else this.perform(this.step + 1);
  }

  /** One step, or one link if it is held in a chain. */
  back() {
    if (this.isHeld) this.linkBack();
    else this.#undo();
  }

  linkForward() {
    if (this.isRunning) return this.pause();
    if (this.isHeld || this.step === this.game.steps) return this.forward();
    this.#begin(this.step + 1);
    this.#holdAt(1);
  }

  linkBack() {
    this.pause();
    if (this.goal > 1) this.#holdAt(this.goal - 1);
    else this.#undo();
  }

  /**
   * The nearest step of some kind on one side, if there is one.
   *
   * @param {1 | -1} direction
   * @param {(step: number) => boolean} isWanted
   */
  nearest(direction, isWanted) {
    for (let step = this.step + direction; step > 0 && step <= this.game.steps; step += direction) {
      if (isWanted(step)) return step;
    }
    return undefined;
  }

  /** Shows the nearest pop or move on one side. @param {1 | -1} direction */
  toAction(direction) {
    const step = this.nearest(direction, this.game.isAction);
    if (step) this.perform(step);
  }

  /** From the end, it starts again. */
  play() {
    if (this.shown !== this.step) this.#settle(this.step);
    this.#running = "steps";
    this.#last = this.game.steps;
    this.goal = this.game.beats(this.step);
    this.#rest = 0;
    if (this.step === this.game.steps && this.time === this.goal) this.#settle(0);
    this.#changed();
  }

  /** Lets the beat finish, so it can stop a chain between two links. */
  pause() {
    if (this.isRunning) this.#holdAt(Math.min(beatAt(this.time) + 1, this.goal));
  }

  toggle() {
    if (this.isRunning) this.pause();
    else this.play();
  }

  /** @param {number} index In `SPEEDS`. */
  chooseSpeed(index) {
    this.speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)];
    this.#changed();
  }

  /** @param {boolean} isPaced */
  setPaced(isPaced) {
    this.isPaced = isPaced;
    this.#changed();
  }

  #undo() {
    if (this.step === 0) return this.seek(0);
    if (this.shown !== this.step) this.#settle(this.step);
    this.step -= 1;
    this.#holdAt(0);
  }

  /** @param {number} time */
  #holdAt(time) {
    this.#running = "nothing";
    this.goal = time;
    this.#changed();
  }

  /** @param {number} step */
  #settle(step) {
    this.step = this.shown = step;
    this.time = this.goal = this.game.beats(step);
    this.clock = this.game.time(step);
  }

  /** @param {number} step */
  #begin(step) {
    this.#settle(step);
    this.time = 0;
    this.#rest = REST;
  }

  #changed() {
    if (this.#signal.aborted) return;
    this.dispatchEvent(new Event("change"));
    if (this.#isTicking) return;
    this.#isTicking = true;
    let then = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      if (this.#signal.aborted) return;
      this.#advance(clamp(now - then, 0, LONGEST_FRAME) * this.speed);
      then = now;
      this.#isTicking = this.isRunning || this.time !== this.goal;
      if (this.#isTicking) requestAnimationFrame(tick);
      this.dispatchEvent(new Event("frame"));
    };
    requestAnimationFrame(tick);
  }

  /** @param {number} elapsed In milliseconds. */
  #advance(elapsed) {
    const { game } = this;
    const isPacing = this.isPlaying && this.isPaced;
    if (isPacing && this.clock !== undefined) this.clock += elapsed;
    const due = isPacing ? game.time(this.step + 1) : undefined;
    if (due !== undefined) {
      this.#keepPace(elapsed, due);
    } else if (this.shown !== this.step) {
      this.time -= (elapsed / REWIND) * game.beats(this.shown);
      if (this.time <= 0) this.#settle(this.step);
    } else if (this.time > this.goal) {
      this.time = Math.max(this.time - elapsed / REWIND, this.goal);
    } else if (this.time < this.goal) {
      this.time = Math.min(this.time + elapsed / game.pace(this.step, this.time), this.goal);
    } else if (this.isRunning && (this.#rest -= elapsed) <= 0) {
      const { clock } = this;
      if (this.step < this.#last) this.#begin(this.step + 1);
      else this.#running = "nothing";
      // The clock runs on through a step that has no time.
      this.clock ??= clock;
      this.#changed();
    }
  }

  /**
   * Starts each step when the clock reaches its time. The first time is not waited for.
   *
   * @param {number} elapsed
   * @param {number} due The next step's time.
   */
  #keepPace(elapsed, due) {
    const { game } = this;
    let late = Math.min((this.clock ?? due) - due, elapsed);
    if (late < 0) {
      // The picture hurries if it must, to be at rest when the next step is due.
      const hurried = ((this.goal - this.time) * elapsed) / (elapsed - late);
      const usual = elapsed / game.pace(this.step, this.time);
      this.time = Math.min(this.time + Math.max(usual, hurried), this.goal);
      return;
    }
    // One frame may pass several steps.
    let [step, time] = [this.step + 1, due];
    for (let next; (next = game.time(step + 1)) !== undefined && next - time <= late;) {
      late -= Math.max(0, next - time);
      [step, time] = [step + 1, next];
    }
    this.#begin(step);
    this.clock = time + late;
    this.#changed();
  }
}
