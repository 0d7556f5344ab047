// The keyboard.

import { longestChain, toChain } from "./chains.js";
import { SPEEDS } from "./player.js";
/** @import { Scene } from "./game.js" */
/** @import { Stage } from "./stage.js" */

/**
 * The controls that keep a key for themselves, when they were reached with Tab. One that only has
 * the focus because it was clicked keeps none, so the keys go on doing what the help says.
 *
 * @type {Record<string, string | undefined>}
 */
const KEY_OWNERS = {
  " ": "button, select",
  ArrowUp: "select, #steps, #look",
  ArrowDown: "select, #steps, #look",
  ArrowLeft: "#look, #track",
  ArrowRight: "#look, #track",
  PageUp: "#steps",
  PageDown: "#steps",
};
/** Held down, these would flicker. */
const UNREPEATED = [" ", "?"];

/** Whether the user last moved the focus with a pointer, and not with Tab. */
let isPointing = false;

/**
 * @typedef {object} Parts
 * @property {HTMLElement} element
 * @property {Stage} stage
 * @property {{ element: HTMLDialogElement, toggle: () => void }} help
 */

/**
 * @param {Scene} scene
 * @param {Parts} parts
 * @param {EventTarget} [outside] Where else to take keys from.
 */
export function bindKeys(scene, parts, outside) {
  const { element, help } = parts;
  element.addEventListener("pointerdown", () => (isPointing = true));
  element.addEventListener("keyup", ({ key }) => (isPointing &&= key !== "Tab"));

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key } = event;
    const act = actionOf(event, scene, parts);
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    if (help.element.open && key !== "?") return;
    const [target, owners] = [event.composedPath()[0], KEY_OWNERS[key]];
    if (owners && target instanceof Element && target.matches(owners)) {
      if (!isPointing) return;
      // Some browsers let a control act on a key that was prevented.
      element.focus({ preventScroll: true });
    }
    event.preventDefault();
    if (!event.repeat || !UNREPEATED.includes(key)) act();
  }

  element.addEventListener("keydown", press, { capture: true });
  outside?.addEventListener(
    "keydown",
    (event) => {
      // A key that is typed into something else on the page is not ours.
      const isFree = [outside, document.body].includes(event.composedPath()[0]);
      if (isFree && event instanceof KeyboardEvent) press(event);
    },
    { signal: scene.signal },
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Scene} scene
 * @param {Parts} parts
 * @returns {(() => void) | undefined}
 */
function actionOf({ key, shiftKey }, { player, show }, { stage, help }) {
  const wrong = show.comparison?.wrong;
  /** @param {number} change */
  const shiftSpeed = (change) => () => player.chooseSpeed(SPEEDS.indexOf(player.speed) + change);
  /** @param {number} screens */
  const look = (screens) => (stage.isMovable ? () => stage.page(screens) : undefined);
  return {
    " ": () => player.toggle(),
    arrowleft: () => (shiftKey ? player.linkBack() : player.back()),
    arrowright: () => (shiftKey ? player.linkForward() : player.forward()),
    arrowup: () => player.toAction(-1),
    arrowdown: () => player.toAction(1),
    c: () => toChain(player, shiftKey ? -1 : 1),
    l: () => longestChain(player),
    w: wrong && (() => player.seek(wrong.step, wrong.game)),
    home: () => player.seek(0),
    end: () => player.seek(Infinity),
    pageup: look(-1),
    pagedown: look(1),
    escape: stage.isAway ? () => stage.follow() : undefined,
    "-": shiftSpeed(-1),
    "+": shiftSpeed(1),
    "=": shiftSpeed(1),
    "?": help.toggle,
  }[key.toLowerCase()];
}
