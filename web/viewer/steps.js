// The list of steps. Only the rows in view exist.

import { byId, make } from "./dom.js";
import { clamp } from "./motion.js";
import { write } from "./phrase.js";
/** @import { Player } from "./player.js" */

/** A row's height in pixels. */
const ROW = 34;
/** Browsers limit an element's height. Past this, a pixel of scrolling passes more than one. */
const TALLEST = 8_000_000;

/** @param {Player} player */
export function bindSteps(player) {
  const [list, extent, rows] = [byId("steps"), byId("steps-extent"), byId("steps-rows")];
  let game = player.game;
  /** @type {Map<number, HTMLElement>} */
  let made = new Map();
  let isFollowing = false;
  list.style.setProperty("--row", `${ROW}px`);

  /** @param {number} step */
  function row(step) {
    const item = make("li", "");
    write(item, game.label(step));
    item.dataset.step = `${step}`;
    item.ariaPosInSet = `${step + 1}`;
    item.ariaSetSize = `${game.steps + 1}`;
    item.addEventListener("click", () => player.perform(step));
    return item;
  }

  function render() {
    if (game !== player.game) [game, made] = [player.game, new Map()];
    const [full, view] = [(game.steps + 1) * ROW, list.clientHeight];
    const scale = full > TALLEST ? (full - view) / (TALLEST - view) : 1;
    extent.style.height = `${Math.min(full, TALLEST)}px`;
    list.style.setProperty("--digits", `${String(game.steps).length}`);
    if (isFollowing) {
      // The current row stays in the middle half, and the list stays put if it is there already.
      const [top, at] = [list.scrollTop * scale, (player.step + 0.5) * ROW];
      list.scrollTop = clamp(top, at - view * 0.75, at - view * 0.25) / scale;
      isFollowing = false;
    }
    const top = list.scrollTop * scale;
    const first = clamp(Math.floor(top / ROW), 0, game.steps);
    const last = Math.min(Math.ceil((top + view) / ROW), game.steps);
    const steps = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    made = new Map(steps.map((step) => [step, made.get(step) ?? row(step)]));
    for (const [step, item] of made) item.ariaCurrent = step === player.step ? "step" : null;
    rows.replaceChildren(...made.values());
    rows.style.translate = `0 ${list.scrollTop + first * ROW - top}px`;
  }

  player.addEventListener("change", () => (isFollowing = true));
  player.addEventListener("frame", () => isFollowing && render());
  list.addEventListener("scroll", render);
  new ResizeObserver(render).observe(list);
}
