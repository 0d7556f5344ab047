// The Zuma board: a track with a button in each gap, and a hand of beads. The engine says what pops.

import { colorOf } from "../../viewer/zuma/beads.js";
import { div, fill, h } from "../../common/dom.js";
import { t } from "../words.js";
import { isStill, once, rove, slide, walk } from "./motion.js";

/**
 * @typedef {import("../../../wasm/pkg/engine.js").Shot} Shot
 * @typedef {import("../../../wasm/pkg/engine.js").Chain} Chain
 */

/** The most beads, on the track and in the hand, that the board lays out. */
const MAX_BEADS = 200;
/** How long a shot takes to land, and a run to pop, in milliseconds. */
const BEAT = 380;

export class Track {
  /** The step at which play starts. */
  firstStep = 0;
  #listener;
  #beads = div("beads");
  #hand = h("div", { className: "hand", role: "group", ariaLabel: t("app.play.hand") });
  #gaps = h("div", { className: "gaps", role: "group", ariaLabel: t("app.play.gaps") });
  /** Which bead of the hand will be shot. */
  #loaded = 0;
  /** The timer for the next pop, while a chain is being shown. */
  #timer = 0;

  /**
   * @param {import("../../../wasm/pkg/engine.js").Zuma} game With a hand.
   * @param {import("./screen.js").Listener} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    game.seek(0);
    const beads = game.track.length + (game.hand?.length ?? Infinity);
    if (beads > MAX_BEADS) throw new RangeError("the board needs a short track and a hand");
    const title = h("p", { ariaHidden: "true" }, t("app.play.hand"));
    this.element = h(
      "div",
      { id: "board", className: "lane", onkeydown: (event) => this.#key(event) },
      div("groove", this.#beads, this.#gaps),
      div("launcher", title, this.#hand),
    );
    this.#beads.ariaHidden = "true";
    this.element.style.setProperty("--beads", `${beads}`);
  }

  get isStuck() {
    return this.#letters.length === 0;
  }

  focus(gap = this.#buttons.findIndex((button) => button.tabIndex === 0)) {
    rove(this.#buttons, gap).focus({ preventScroll: true });
  }

  draw() {
    const hadFocus = this.element.contains(document.activeElement);
    this.#drawBeads(this.game.track);
    this.#drawControls();
    if (hadFocus) this.focus();
  }

  /**
   * @param {Shot} shot
   * @param {import("./screen.js").Mover} mover
   * @returns {number} How long its pops take to show, in milliseconds.
   */
  play(shot, mover = "player") {
    const hadFocus = this.element.contains(document.activeElement);
    this.#drawBeads(this.game.track);
    const from = this.#hand.children[this.#letters.indexOf(shot.bead)].getBoundingClientRect();
    const chain = this.game.play(shot);
    this.#drawControls();
    if (hadFocus) this.focus(chain.pops.at(-1)?.at ?? shot.at);
    if (isStill()) this.#drawBeads(this.game.track);
    else this.#animate(chain, from);
    this.#listener.moved(describe(chain), mover);
    return isStill() ? 0 : 2 * BEAT * chain.pops.length;
  }

  /**
   * Shows a shot without making it, and gives it in words.
   *
   * @param {Shot} shot
   */
  hint({ at, bead }) {
    this.#drawBeads(this.game.track);
    this.#load(this.#letters.indexOf(bead));
    this.#buttons[at].classList.add("hinted");
    this.focus(at);
    return t("app.play.hint.zuma", { bead, at });
  }

  get #letters() {
    return [...(this.game.hand ?? "")];
  }

  get #buttons() {
    return [...this.#gaps.querySelectorAll("button")];
  }

  /** Draws a track at rest, which ends any animation. @param {string} track */
  #drawBeads(track) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    fill(this.#beads, ...[...track].map(bead));
  }

  #drawControls() {
    const { track } = this.game;
    const stop = this.#buttons.findIndex((button) => button.tabIndex === 0);
    const gaps = Array.from({ length: track.length + 1 }, (_, at) => {
      const [left, right] = [track[at - 1], track[at]];
      const where = left && right ? "between" : left ? "last" : "first";
      const ariaLabel = t(`app.play.gap.${where}`, { at, left, right });
      const number = h("span", { className: "index" }, `${at}`);
      return h(
        "button",
        { className: "gap", ariaLabel, onclick: once(() => this.#shoot(at)) },
        number,
      );
    });
    fill(this.#gaps, ...gaps);
    rove(gaps, stop);
    const hand = this.#letters.map((letter, index) =>
      h("button", { onclick: () => this.#load(index) }, bead(letter)),
    );
    fill(this.#hand, ...hand);
    this.#load(Math.min(this.#loaded, hand.length - 1));
    this.element.classList.toggle("over", this.isStuck || this.game.isWon);
  }

  /** @param {number} index Of a bead in the hand. */
  #load(index) {
    this.#loaded = Math.max(index, 0);
    [...this.#hand.children].forEach((button, i) => (button.ariaPressed = `${i === index}`));
    const letter = this.#letters[index];
    if (!letter) return;
    paint(this.#gaps, letter);
    this.#gaps.style.setProperty("--letter", `"${letter}"`);
  }

  /** @param {number} at */
  #shoot(at) {
    const letter = this.#letters[this.#loaded];
    // While a chain pops, the gaps are not yet where the beads are drawn.
    if (this.#timer) this.#drawBeads(this.game.track);
    else if (letter && !this.game.isWon) this.play({ at, bead: letter });
  }

  /**
   * @param {Chain} chain
   * @param {DOMRect} from Where the bead was in the hand.
   */
  #animate({ shot: { at, bead: letter }, pops }, from) {
    /** @type {(change: () => void) => void} Slides the beads to where a change puts them. */
    const shift = (change) => {
      const beads = [...this.#beads.children];
      const places = beads.map((it) => it.getBoundingClientRect());
      change();
      slide(beads.map((it, index) => [it, places[index]]));
    };
    /** @type {(then: () => void) => void} */
    const later = (then) => (this.#timer = window.setTimeout(then, BEAT));
    /** @param {number} link */
    const pop = (link) => {
      this.#timer = 0;
      if (link === pops.length) return;
      later(() => {
        const run = [...this.#beads.children].splice(pops[link].at, pops[link].count);
        for (const it of run) it.classList.add("popping");
        later(() => {
          shift(() => run.forEach((it) => it.remove()));
          pop(link + 1);
        });
      });
    };
    const shot = bead(letter);
    shift(() => this.#beads.insertBefore(shot, this.#beads.children[at] ?? null));
    slide([[shot, from]]);
    pop(0);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    walk(event, this.#buttons);
    const turn = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const count = this.#letters.length;
    if (!turn) return;
    event.preventDefault();
    if (count === 0 || this.game.isWon) return;
    this.#load((this.#loaded + turn + count) % count);
    this.#listener.say(t("app.play.loaded", { bead: this.#letters[this.#loaded] }));
  }
}

/** @param {Chain} chain */
function describe({ shot: { at, bead }, pops }) {
  const beads = t("count.beads", { n: pops.reduce((sum, { count }) => sum + count, 0) });
  const what = pops.length > 1 ? "chain" : pops.length ? "pop" : "stays";
  return t(`app.play.shot.${what}`, { at, bead, beads, n: pops.length });
}

/** @type {(element: HTMLElement, letter: string) => void} */
function paint(element, letter) {
  const { fill, ink } = colorOf(letter);
  element.style.setProperty("--fill", fill);
  element.style.setProperty("--lettering", ink);
}

/** @param {string} letter */
function bead(letter) {
  const element = h("span", { className: "bead", translate: false }, letter);
  paint(element, letter);
  return element;
}
