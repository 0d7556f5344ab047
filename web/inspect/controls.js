// Stepping: by line, by change of the list and by shot, with buttons, a slider or keys.

import { button, h } from "../common/dom.js";
/** @import { Words } from "../common/words.js" */
/** @import { Place } from "./film.js" */

/**
 * @param {Place} place
 * @param {Words} words
 * @param {AbortSignal} signal
 */
export function controls(place, words, signal) {
  const { film } = place;
  const unit = words.text(film.replay.game === "zuma" ? "inside.shot" : "inside.move-number");
  const [line, change] = [words.text("inside.line"), words.text("inspect.change")];
  /** @type {[id: string, key: string, sign: string, what: string, to: () => number][]} */
  const moves = [
    ["shot-back", "PageUp", "PgUp", unit, () => place.shotAway(-1)],
    ["change-back", "ArrowUp", "↑", change, () => place.changeAway(-1)],
    ["line-back", "ArrowLeft", "←", line, () => place.index - 1],
    ["line-on", "ArrowRight", "→", line, () => place.index + 1],
    ["change-on", "ArrowDown", "↓", change, () => place.changeAway(1)],
    ["shot-on", "PageDown", "PgDn", unit, () => place.shotAway(1)],
  ];
  const buttons = moves.map(([id, key, sign, what, to]) => {
    const isBack = id.endsWith("back");
    const face = [h("kbd", { ariaHidden: "true" }), h("span", {}, what)];
    face[0].dataset.sign = sign;
    const element = button(id, () => place.seek(to()), ...(isBack ? face : face.reverse()));
    element.ariaLabel = words.text(isBack ? "inspect.previous" : "inspect.next", { what });
    element.ariaKeyShortcuts = key;
    return element;
  });
  const slider = h("input", { id: "slider", type: "range", min: "0", max: `${place.last}` });
  slider.ariaLabel = words.text("inspect.step");
  slider.oninput = () => place.seek(slider.valueAsNumber);
  const status = h("p", { id: "status", role: "status" });

  /** @type {Record<string, () => number>} */
  const keys = { Home: () => 0, End: () => place.last, w: () => film.opening };
  for (const [, key, , , to] of moves) keys[key] = to;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isMenu = event.target instanceof HTMLSelectElement;
    if (!Object.hasOwn(keys, event.key) || isMenu || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    place.seek(keys[event.key]());
  }
  addEventListener("keydown", onKey, { signal });

  function update() {
    slider.valueAsNumber = place.index;
    const step = { line: place.before.line, step: place.index + 1, steps: place.last + 1 };
    const shot = place.shot > 0 ? `${unit} ${place.shot} · ` : "";
    status.textContent = shot + words.text("inspect.status", step);
  }
  place.addEventListener("change", update, { signal });
  return h("footer", {}, h("div", { id: "buttons" }, ...buttons), slider, status);
}
