// The keyboard.

import { find } from "./dom.js";
import { clamp } from "./motion.js";
/** @import { Player } from "./player.js" */

/**
 * Elements that have their own use for a key while they have the focus.
 *
 * @type {Record<string, string | undefined>}
 */
const KEY_OWNERS = {
  " ": "button, select",
  ArrowUp: "select, input, #steps",
  ArrowDown: "select, input, #steps",
  Home: "select",
  End: "select",
};

/** @param {Player} player */
export function bindKeys(player) {
  const guide = find("guide", HTMLDialogElement);
  const speed = find("speed", HTMLSelectElement);
  /** @param {number} change */
  function shiftSpeed(change) {
    speed.selectedIndex = clamp(speed.selectedIndex + change, 0, speed.length - 1);
    speed.dispatchEvent(new Event("change"));
  }
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.back(),
    ArrowRight: () => player.forward(),
    ArrowUp: () => player.jump(-1),
    ArrowDown: () => player.jump(1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    "-": () => shiftSpeed(-1),
    "+": () => shiftSpeed(1),
    "=": () => shiftSpeed(1),
    "?": () => (guide.open ? guide.close() : guide.showModal()),
  };
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const [act, owners] = [keys[key], KEY_OWNERS[key]];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    if (guide.open && key !== "?") return;
    if (owners && target instanceof Element && target.matches(owners)) return;
    event.preventDefault();
    if (!event.repeat || (key !== " " && key !== "?")) act();
  });
}
