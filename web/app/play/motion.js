// What both boards share: sliding things to their new places, clicks, and the arrow keys.

const SLIDE = { duration: 240, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Slides elements that have just been laid out, each from where it was before.
 *
 * @param {[element: Element, before: DOMRect | undefined][]} moves
 */
export function slide(moves) {
  if (isStill()) return;
  const places = moves.map(([element]) => element.getBoundingClientRect());
  moves.forEach(([element, before], index) => {
    if (!before) return;
    const [x, y] = [before.x - places[index].x, before.y - places[index].y];
    if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, SLIDE);
  });
}

/**
 * A listener for clicks that takes a double click as one. Its second click would land on whatever
 * the first has moved there.
 *
 * @param {() => unknown} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => {
  if (event.detail < 2) act();
};

/**
 * Makes one of a row of buttons the row's only stop for the Tab key.
 *
 * @param {HTMLElement[]} buttons
 * @param {number} index Past an end means that end.
 */
export function rove(buttons, index) {
  const chosen = buttons[Math.max(0, Math.min(index, buttons.length - 1))];
  for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
  return chosen;
}

/**
 * Moves the focus along a row of buttons, if the key is ←, →, Home or End.
 *
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} buttons
 */
export function walk(event, buttons) {
  const from = buttons.findIndex((button) => button === event.target);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: Infinity }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  rove(buttons, to).focus();
}
