// The times at which a recorded game's steps were played.

import { button, h } from "../common/dom.js";
/** @import { Recording, Scene } from "./game.js" */

/** A first time above this, three years in milliseconds, is a date such as `Date.now()` gives. */
const DATE = 1e11;

/**
 * What a game knows of its recording.
 *
 * @param {{ times?: (number | null)[], meta?: unknown, step?: number }} played
 * @returns {Recording}
 */
export function recordingOf({ times = [], meta, step }) {
  const first = times.find((time) => time !== null);
  const start = first !== undefined && first > DATE ? first : 0;
  return {
    isTimed: first !== undefined,
    time(step) {
      const time = times[step - 1];
      return typeof time === "number" ? Math.max(0, time - start) : undefined;
    },
    meta,
    savedAt: step,
  };
}

/**
 * Minutes, seconds and tenths, with hours if there are any: `1:05.3` or `2:01:05.3`.
 *
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
  return hours ? `${hours}:${`${minutes}`.padStart(2, "0")}:${seconds}` : `${minutes}:${seconds}`;
}

/**
 * The clock, and the switch for playing at the recorded pace. A game without times hides both.
 *
 * @param {Scene} scene
 */
export function clockAndPace({ player, words }) {
  const clock = h("span", { id: "clock", role: "timer", ariaLabel: words.text("viewer.clock") });
  const pace = button("pace", () => player.setPaced(!player.isPaced), words.text("viewer.pace"));
  function tell() {
    const { game, step, isPlaying, isPaced } = player;
    const time = step === 0 ? 0 : isPlaying && isPaced ? player.clock : game.time(step);
    const text = time === undefined ? "–:––" : clockText(time);
    if (clock.textContent !== text) clock.textContent = text;
  }
  player.addEventListener("frame", tell);
  player.addEventListener("change", () => {
    clock.hidden = pace.hidden = !player.game.isTimed;
    pace.ariaPressed = `${player.isPaced}`;
    tell();
  });
  return { clock, pace };
}
