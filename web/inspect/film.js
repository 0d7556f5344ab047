// A recording as the library spells it out, and the place in it that the page shows.

/** @import { Replay } from "../viewer/index.js" */

/**
 * @typedef {object} Box A node of the list, or one beside it.
 * @property {number} key
 * @property {string} text
 * @property {number | null} index Its place in an array, if it is in one.
 * @property {boolean} listed
 * @property {boolean} sentinel
 * @property {boolean} freed
 * @property {number | null} next The key of the box that it links to.
 * @property {number | null} back
 * @property {boolean} broken Whether `back` is not the box before it.
 */

/**
 * @typedef {object} Step The program just before a line runs. Its parts are indices into the film.
 * @property {number} file
 * @property {number} line
 * @property {number[]} scopes The global variables, and then those of each call.
 * @property {number} picture
 * @property {number} pointers
 * @property {number} values
 * @property {number} printed How much of the output it has printed.
 */

/** @typedef {Record<string, string>} Sentence The same in each language. */
/** @typedef {{ step: number, what: Sentence, fault: boolean, lines: number[] }} Statement */

/**
 * @typedef {object} Film
 * @property {Replay} replay The right game.
 * @property {{ name: string, text: string }[]} sources
 * @property {Step[]} steps
 * @property {Box[][]} pictures
 * @property {[string, [number, number][]][]} scopes A function, and its variables as `texts`.
 * @property {string[]} texts
 * @property {[string, number][][]} pointers Variables, each with the key of its box.
 * @property {[string, string][][]} values What a line names.
 * @property {string} output
 * @property {string | null} list The name of the list that is drawn.
 * @property {string | null} next The names of its links.
 * @property {string | null} back
 * @property {number[]} ends The step at which the first shot or move starts, and each is over.
 * @property {number[]} replaySteps The replay's step at the start, and after each shot or move.
 * @property {number} opening
 * @property {Sentence} summary
 * @property {Statement[]} statements
 */

/** Sends "change" when it moves. The line of its step has just run. */
export class Place extends EventTarget {
  /** @param {Film} film */
  constructor(film) {
    super();
    this.film = film;
    this.last = film.steps.length - 1;
    this.index = film.opening;
  }

  /** @param {number} index Out of range means the nearest end. */
  seek(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    this.dispatchEvent(new Event("change"));
  }

  get before() {
    return this.film.steps[this.index];
  }

  get after() {
    return this.film.steps[Math.min(this.index + 1, this.last)];
  }

  /** The step whose variables are shown. A line that calls or returns keeps its own in view. */
  get scoped() {
    return this.after.scopes.length === this.before.scopes.length ? this.after : this.before;
  }

  /** The shot or move that is under way. It is 0 while the first track is read. */
  get shot() {
    const { ends, replaySteps } = this.film;
    return Math.min(ends.filter((end) => end <= this.index).length, replaySteps.length - 1);
  }

  /** @param {1 | -1} way To the start of the next shot, or of this one or the one before. */
  shotAway(way) {
    const { ends } = this.film;
    if (way > 0) return ends.find((end) => end > this.index) ?? this.last;
    return ends.findLast((end) => end < this.index) ?? 0;
  }

  /** @param {1 | -1} way To the nearest line that changes the picture. */
  changeAway(way) {
    const { steps } = this.film;
    let index = this.index + way;
    while (index > 0 && index < this.last && steps[index].picture === steps[index + 1].picture) {
      index += way;
    }
    return index;
  }
}
