// The things on the stage, and how each is painted. It knows nothing of steps or time.

import { h } from "../../common/dom.js";
import { clamp, mix } from "../motion.js";
import { figure } from "../../common/words.js";
import { SPRITE, colorOf, penOf, sprite } from "./beads.js";
import { Course } from "./course.js";
import { paintLauncher } from "./launcher.js";
/** @import { View } from "../game.js" */
/** @import { Point } from "../motion.js" */
/** @import { Words } from "../../common/words.js" */

/** The band at the foot of the stage that holds the launcher, as a share of the height. */
const BAND = 0.17;
/** The shards that a bead bursts into. */
const SHARDS = 9;

export class Painter {
  #pen;
  #inks;
  #words;
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** How far down the course the top of the stage is. */
  #top = 0;
  /**
   * Where the user wants it instead, if they have scrolled.
   *
   * @type {number | undefined}
   */
  chosenTop;

  /**
   * @param {HTMLElement} stage
   * @param {number} beads The most that the track ever has.
   * @param {Words} words
   */
  constructor(stage, beads, words) {
    this.#words = words;
    const canvas = h("canvas");
    this.width = stage.clientWidth;
    this.height = stage.clientHeight;
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    stage.replaceChildren(canvas);
    this.#pen = penOf(canvas);
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.#pen, { lineCap: "round", lineJoin: "bevel", textBaseline: "middle" });

    const style = getComputedStyle(stage);
    /** @param {string} name */
    const ink = (name) => style.getPropertyValue(`--${name}`).trim();
    const [ground, rim, groove, glow] = ["ground", "rim", "groove", "glow"].map(ink);
    this.#inks = { ground, rim, groove, glow, faint: ink("faint"), chain: ink("chain") };

    const band = clamp(this.height * BAND, 54, 92);
    /** The height that is left for the track. */
    this.view = this.height - band;
    this.course = Course.fitting(this.width, this.view, beads);
    this.muzzle = { x: this.width / 2, y: this.view + band / 2 };
    /** A bead's size in the launcher, against its size on the track. */
    this.loaded = (band * 0.4) / this.course.bead;
  }

  /**
   * Where the top of the stage must be to show an index.
   *
   * @param {number} index
   */
  topFor(index) {
    const spare = this.course.height - this.view;
    return spare <= 0 ? spare / 2 : clamp(this.course.depth(index) - this.view / 2, 0, spare);
  }

  /**
   * What the last picture showed of a track, unless it showed it all.
   *
   * @param {number} length
   * @returns {View | undefined}
   */
  viewOf(length) {
    const [top, height] = [this.#top, this.view];
    const most = Math.max(top, this.topFor(length));
    if (most <= 0) return undefined;
    const at = Math.min(this.course.indexAt(top + height / 2), length);
    return { top, most, height, text: this.#words.text("viewer.zuma.around", { at, n: length }) };
  }

  /**
   * Starts a picture with the empty groove, and returns the first and last index in it.
   *
   * @param {number} action The top that shows the action.
   */
  begin(action) {
    const { course } = this;
    const top = course.height > this.view ? (this.chosenTop ?? action) : action;
    this.#top = top;
    this.#pen.fillStyle = this.#inks.ground;
    this.#pen.fillRect(0, 0, this.width, this.height);
    const [first, last] = course.span(top, top + this.view);
    this.#trace(first, Math.min(last, course.end));
    this.#stroke(this.#inks.rim, course.bead * 1.26);
    this.#stroke(this.#inks.groove, course.bead * 1.1);
    this.#number(first, Math.min(last, course.end));
    return [first, last];
  }

  /**
   * @param {number} index
   * @returns {Point}
   */
  place(index) {
    const { x, y } = this.course.place(index);
    return { x, y: y - this.#top };
  }

  /**
   * Lights the groove under a run.
   *
   * @param {number} first
   * @param {number} last
   * @param {number} strength From 0 to 1.
   */
  glow(first, last, strength) {
    this.#trace(first, last);
    this.#faded(strength * 0.3, () => this.#stroke(this.#inks.glow, this.course.bead * 1.65));
    this.#faded(strength, () => this.#stroke(this.#inks.glow, this.course.bead * 1.28));
  }

  /**
   * @param {string} letter
   * @param {Point} at
   */
  bead(letter, { x, y }, scale = 1) {
    const { bead } = this.course;
    const image = this.#sprites.get(letter) ?? sprite(letter, bead * devicePixelRatio);
    this.#sprites.set(letter, image);
    const side = bead * SPRITE * scale;
    this.#pen.drawImage(image, x - side / 2, y - side / 2, side, side);
  }

  /**
   * @param {string} letter
   * @param {number} index
   * @param {number} part How far the burst has got, from 0 to 1.
   */
  burst(letter, index, part) {
    const [at, { bead }] = [this.place(index), this.course];
    const spread = 1 - (1 - part) ** 2;
    if (part < 0.35) this.bead(letter, at, 1.08 * (1 - (part / 0.35) ** 2));
    this.#pen.beginPath();
    this.#pen.arc(at.x, at.y, bead * mix(0.5, 1, spread), 0, 2 * Math.PI);
    this.#faded(1 - spread, () => this.#stroke(colorOf(letter, 0.05).fill, bead * 0.1));
    for (let shard = 0; shard < SHARDS; shard++) {
      // Irregular, but the same each time, so that a burst can run backward.
      const angle = index * 2.4 + (shard * 2 * Math.PI) / SHARDS;
      const reach = bead * mix(0.25, 1 + 0.45 * Math.sin(index + shard * 5), spread);
      const to = { x: at.x + reach * Math.cos(angle), y: at.y + reach * Math.sin(angle) };
      this.#disc(to, bead * 0.2 * (1 - part), colorOf(letter, shard % 2 ? 0.1 : 0).fill);
    }
  }

  /**
   * Marks the place where a gap closed.
   *
   * @param {number} index The bead after it.
   */
  seam(index) {
    const [at, next] = [this.place(index - 0.5), this.place(index - 0.4)];
    const [across, down] = [(at.y - next.y) * 6.5, (next.x - at.x) * 6.5];
    this.#pen.beginPath();
    this.#pen.moveTo(at.x - across, at.y - down);
    this.#pen.lineTo(at.x + across, at.y + down);
    this.#stroke(this.#inks.glow, this.course.bead * 0.11);
  }

  /**
   * Counts the links of a chain, between two rows, where it hides no bead.
   *
   * @param {number} links
   * @param {number} index That of the latest link.
   * @param {number} scale
   */
  counter(links, index, scale) {
    const [pen, text] = [this.#pen, this.#words.text("viewer.zuma.counter", { n: links })];
    const size = clamp(this.course.bead * 0.4, 12, 22) * scale;
    this.#font(700, size, "center");
    const [width, height] = [pen.measureText(text).width + size * 1.2, size * 1.7];
    const { bead } = this.course;
    const { x, y: row } = this.place(this.course.offTurn(index, width / scale / bead / 2));
    const y = row - bead > height / scale / 2 ? row - bead : row + bead;
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    this.#stroke(this.#inks.ground, 5);
    pen.fillStyle = this.#inks.chain;
    pen.fill();
    pen.fillStyle = this.#inks.ground;
    pen.fillText(text, x, y + 1);
  }

  /**
   * Covers the foot of the stage, and says how long the track is.
   *
   * @param {number} length The track's.
   */
  band(length) {
    const [pen, { ground, faint }] = [this.#pen, this.#inks];
    this.#font(400, 13, "left");
    if (this.course.height > this.view) {
      const fade = pen.createLinearGradient(0, this.view - 26, 0, this.view + 2);
      fade.addColorStop(0, `${ground}00`);
      fade.addColorStop(1, ground);
      pen.fillStyle = fade;
      pen.fillRect(0, this.view - 26, this.width, this.height);
    }
    pen.fillStyle = faint;
    pen.fillText(this.#words.text("count.beads", { n: length }), 18, this.muzzle.y);
  }

  /** @param {number} angle Clockwise from straight up. */
  launcher(angle) {
    const size = this.course.bead * this.loaded;
    paintLauncher(this.#pen, this.muzzle, angle, size);
    this.#disc(this.muzzle, size * 0.55, this.#inks.groove);
  }

  /**
   * Writes every tenth index under the groove, but not at a turn, where there is no room.
   *
   * @param {number} first
   * @param {number} last
   */
  #number(first, last) {
    const { bead } = this.course;
    this.#font(400, clamp(bead * 0.27, 9, 13), "center");
    this.#pen.fillStyle = this.#inks.faint;
    for (let index = Math.ceil(first / 10) * 10; index <= last; index += 10) {
      const { x, y } = this.place(index);
      const isClear = index === 0 || Math.min(x, this.width - x) > 2.6 * bead;
      if (isClear) this.#pen.fillText(figure(index), x, y + bead * 0.88);
    }
  }

  /** @type {(first: number, last: number) => void} */
  #trace(first, last) {
    this.#pen.beginPath();
    if (last < first) return;
    // The nudge gives a single bead a line to put round ends on.
    for (let index = first; index < last + 0.26; index += 0.25) {
      const { x, y } = this.place(Math.min(index, last + 0.01));
      this.#pen.lineTo(x, y);
    }
  }

  /** @type {(color: string, width: number) => void} */
  #stroke(color, width) {
    Object.assign(this.#pen, { strokeStyle: color, lineWidth: width }).stroke();
  }

  /** @type {(at: Point, radius: number, color: string) => void} */
  #disc({ x, y }, radius, color) {
    this.#pen.beginPath();
    this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.#pen.fillStyle = color;
    this.#pen.fill();
  }

  /** @type {(weight: number, size: number, align: CanvasTextAlign) => void} */
  #font(weight, size, align) {
    this.#pen.font = `${weight} ${size}px system-ui, sans-serif`;
    this.#pen.textAlign = align;
  }

  /** @type {(opacity: number, paint: () => void) => void} */
  #faded(opacity, paint) {
    this.#pen.globalAlpha = opacity;
    paint();
    this.#pen.globalAlpha = 1;
  }
}
