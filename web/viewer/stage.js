// Keeps the picture up to date, and lets the user look around one that is too tall to show whole.

import { button, h } from "../common/dom.js";
import { clamp } from "./motion.js";
/** @import { Draw, Game, Scene, View } from "./game.js" */

/** The pixels that a finger must travel sideways to take a step. */
const SWIPE = 40;
/** The pixels that a pointer must travel up or down before it drags. */
const DRAG = 6;
/** The pixels in a line, for a wheel that counts in lines, and for an arrow key on the bar. */
const LINE = 32;
/** A page leaves a little of the last one in view. */
const PAGE = 0.85;

export class Stage {
  #player;
  #picture = h("div", { id: "stage", ariaHidden: "true" });
  #bar;
  #back;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{ game: Game, draw: Draw } | undefined} */
  #staged;
  /** @type {View | undefined} */
  #view;
  /**
   * Where the user has scrolled to. While there is none, the view follows the action.
   *
   * @type {number | undefined}
   */
  #top;

  /** @param {Scene} scene */
  constructor({ player, words, signal }) {
    this.#player = player;
    const ariaLabel = words.text("viewer.look");
    this.#bar = h("input", { id: "look", type: "range", step: `${LINE}`, ariaLabel, hidden: true });
    this.#bar.addEventListener("input", () => this.#lookAt(this.#bar.valueAsNumber));
    this.#back = button("return", () => this.follow(), words.text("viewer.return"));
    this.#back.hidden = true;
    this.element = h("div", { id: "scene" }, this.#picture, this.#bar, this.#back);
    this.#bindPointer();
    this.#picture.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });

    // A step taken by hand brings the view back. Playing leaves it where the user put it.
    let step = player.step;
    player.addEventListener("change", () => {
      if (player.step !== step && !player.isPlaying) this.#top = undefined;
      step = player.step;
    });
    player.addEventListener("perform", () => (this.#top = undefined));
    player.addEventListener("frame", () => this.#draw());
    const restage = () => {
      this.#staged = undefined;
      this.#draw();
    };
    const sizes = new ResizeObserver(restage);
    sizes.observe(this.#picture);
    signal.addEventListener("abort", () => sizes.disconnect());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restage, { signal });
  }

  get isMovable() {
    return this.#view !== undefined;
  }

  /** Whether the user has looked away from the action. */
  get isAway() {
    return this.isMovable && this.#top !== undefined;
  }

  /** @param {number} screens Negative for up. */
  page(screens) {
    if (this.#view) this.#lookAt(this.#view.top + screens * PAGE * this.#view.height);
  }

  /** Returns to the action. */
  follow() {
    this.#top = undefined;
    this.#draw();
  }

  /** @param {number} top */
  #lookAt(top) {
    this.#top = clamp(top, 0, this.#view?.most ?? 0);
    this.#draw();
  }

  #draw() {
    const { game, step, shown, time } = this.#player;
    if (this.#picture.clientWidth === 0) return;
    if (this.#staged?.game !== game) this.#staged = { game, draw: game.stage(this.#picture) };
    const [{ draw }, isStill] = [this.#staged, this.#stillness.matches];
    const view =
      isStill && shown !== step
        ? draw(step, game.beats(step), true, this.#top)
        : draw(shown, time, isStill, this.#top);
    this.#view = view || undefined;
    this.#picture.classList.toggle("movable", this.isMovable);
    this.#bar.hidden = !this.isMovable;
    // A button that hides with the focus would take the keys with it.
    if (!this.isAway && this.#back.matches(":focus")) this.#bar.focus();
    this.#back.hidden = !this.isAway;
    if (!view) return;
    this.#bar.max = `${Math.ceil(view.most / LINE) * LINE}`;
    this.#bar.valueAsNumber = view.top < view.most ? view.top : Number(this.#bar.max);
    this.#bar.ariaValueText = view.text;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // With Ctrl, a wheel zooms the page.
    if (!this.#view || event.ctrlKey) return;
    const { top, most, height } = this.#view;
    const pixels = (event.deltaY || event.deltaX) * [1, LINE, height][event.deltaMode];
    // At either end, the page around the viewer gets to scroll.
    if (clamp(top + pixels, 0, most) === top) return;
    event.preventDefault();
    this.#lookAt(top + pixels);
  }

  /** A drag up or down moves the view, and a finger's swipe to the side takes a step. */
  #bindPointer() {
    const picture = this.#picture;
    let start = { x: 0, y: 0, top: 0 };
    let isDragging = false;
    picture.addEventListener("pointerdown", ({ clientX, clientY, pointerId, button }) => {
      [start, isDragging] = [{ x: clientX, y: clientY, top: this.#view?.top ?? 0 }, false];
      if (button === 0) picture.setPointerCapture(pointerId);
    });
    picture.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
      if (!this.isMovable || !picture.hasPointerCapture(pointerId)) return;
      isDragging ||= Math.abs(clientY - start.y) > Math.max(DRAG, Math.abs(clientX - start.x));
      if (isDragging) this.#lookAt(start.top + start.y - clientY);
    });
    picture.addEventListener("pointerup", ({ clientX, pointerType }) => {
      if (pointerType === "mouse" || isDragging) return;
      if (clientX < start.x - SWIPE) this.#player.forward();
      if (clientX > start.x + SWIPE) this.#player.back();
    });
  }
}
