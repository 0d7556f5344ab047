// The list of steps. Only the rows in view exist.

import { h } from "../common/dom.js";
import { clamp } from "./motion.js";
import { write } from "../common/words.js";
/** @import { Scene } from "./game.js" */

/** A row's height in pixels. */
const ROW = 34;
/** Browsers limit an element's height. Past this, a pixel of scrolling passes more than one. */
const TALLEST = 8_000_000;
/** The milliseconds that the list holds still after a pointer moves on it, to let the user aim. */
const AIMING = 1500;

/**
 * @param {Scene} scene
 * @param {() => void} onClick Called when a row is clicked or tapped.
 */
export function stepList(scene, onClick) {
  const { player, words, signal } = scene;
  const title = words.text("viewer.steps");
  const rows = h("div", { id: "steps-rows" });
  const extent = h("div", { id: "steps-extent" }, rows);
  const list = h("div", { id: "steps", role: "listbox", ariaLabel: title, tabIndex: 0 }, extent);
  list.style.setProperty("--row", `${ROW}px`);
  let game = player.game;
  /** @type {Map<number, HTMLElement>} */
  const made = new Map();
  let isFollowing = false;

  function render() {
    const isNew = game !== player.game;
    game = player.game;
    const [full, view] = [(game.steps + 1) * ROW, list.clientHeight];
    const scale = full > TALLEST ? (full - view) / (TALLEST - view) : 1;
    extent.style.height = `${Math.min(full, TALLEST)}px`;
    list.style.setProperty("--digits", `${String(game.steps).length}`);
    if (isFollowing && view > 0 && !(player.isPlaying && isAiming())) {
      // The current row stays in the middle half, and the list stays put if it is there already.
      const [top, at] = [list.scrollTop * scale, (player.step + 0.5) * ROW];
      list.scrollTop = clamp(top, at - view * 0.75, at - view * 0.25) / scale;
    }
    isFollowing &&= view === 0;
    const top = list.scrollTop * scale;
    const first = clamp(Math.floor(top / ROW), 0, game.steps);
    const last = Math.min(Math.ceil((top + view) / ROW), game.steps);
    keepRows(first, last, isNew);
    for (const [step, item] of made) item.ariaSelected = `${step === player.step}`;
    list.setAttribute("aria-activedescendant", made.get(player.step)?.id ?? "");
    rows.style.translate = `0 ${list.scrollTop + first * ROW - top}px`;
  }

  /**
   * A row that stays is left untouched: taken out and put back, it would lose a click on it.
   *
   * @type {(first: number, last: number, isNew: boolean) => void}
   */
  function keepRows(first, last, isNew) {
    for (const [step, item] of made) {
      if (!isNew && step >= first && step <= last) continue;
      item.remove();
      made.delete(step);
    }
    for (let step = last; step >= first; step--) {
      if (made.has(step)) continue;
      made.set(step, rows.insertBefore(row(scene, step, onClick), made.get(step + 1) ?? null));
    }
  }

  const isAiming = watchPointer(list);
  list.addEventListener("keydown", (event) => {
    const page = Math.floor(list.clientHeight / ROW);
    const change = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Enter: 0 }[
      event.key
    ];
    if (change === undefined || event.defaultPrevented) return;
    event.preventDefault();
    player.perform(player.step + change);
  });
  player.addEventListener("change", () => (isFollowing = true));
  player.addEventListener("frame", () => isFollowing && render());
  list.addEventListener("scroll", render);
  const sizes = new ResizeObserver(render);
  sizes.observe(list);
  signal.addEventListener("abort", () => sizes.disconnect());
  return h("div", { id: "list" }, h("h3", {}, title), list);
}

/**
 * @param {Scene} scene
 * @param {number} step
 * @param {() => void} onClick
 */
function row({ player, show, words }, step, onClick) {
  const { game } = player;
  const item = h("div", { id: `step-${step}`, className: "step", role: "option" });
  const wrong = show.comparison?.wrong;
  const cross = { text: "✗ ", className: "wrong", spoken: words.text("viewer.against.row") };
  write(item, [
    ...(wrong?.game === game && wrong.step === step ? [cross] : []),
    ...game.label(step),
  ]);
  item.dataset.step = `${step}`;
  item.ariaPosInSet = `${step + 1}`;
  item.ariaSetSize = `${game.steps + 1}`;
  item.addEventListener("click", () => {
    player.perform(step);
    onClick();
  });
  return item;
}

/**
 * Returns a test of whether the user may be about to click in the list, or is scrolling it.
 *
 * @param {HTMLElement} list
 */
function watchPointer(list) {
  let moved = -Infinity;
  for (const type of ["pointermove", "pointerdown", "touchmove", "wheel"]) {
    list.addEventListener(type, () => (moved = performance.now()), { passive: true });
  }
  return () => performance.now() - moved < AIMING || list.matches(":active");
}
