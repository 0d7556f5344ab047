// Finding chains, and marking the longest above the slider.

import { h } from "../common/dom.js";
/** @import { Game, Scene } from "./game.js" */
/** @import { Player } from "./player.js" */

/** @typedef {{ step: number, links: number }} Chain */

/** Marks stand at least this share of the slider apart, so that each can be clicked. */
const MARK_ROOM = 1 / 32;

/**
 * @param {Game} game
 * @param {number} step
 */
export const isChain = (game, step) => game.chain(step) > 1;

/** Shows the whole chain that a step starts. @type {(player: Player, step: number) => void} */
const watch = (player, step) => player.perform(step, player.game.chainEnd(step));

/**
 * Shows the next chain, or the last one that has ended before this step.
 *
 * @param {Player} player
 * @param {1 | -1} direction
 */
export function toChain(player, direction) {
  const { game, step: here } = player;
  const found = player.nearest(
    direction,
    (step) => isChain(game, step) && (step > here || game.chainEnd(step) < here),
  );
  if (found) watch(player, found);
}

/** @param {Player} player */
export function longestChain(player) {
  const [longest] = longestChains(player.game);
  if (longest) watch(player, longest.step);
}

/**
 * The longest chain of each stretch of the game: the longest first, and of equals the earliest.
 *
 * @param {Game} game
 */
function longestChains(game) {
  /** @type {Map<number, Chain>} */
  const longest = new Map();
  for (let step = 1; step <= game.steps; step++) {
    const [links, stretch] = [game.chain(step), Math.floor(step / game.steps / MARK_ROOM)];
    if (links > (longest.get(stretch)?.links ?? 1)) longest.set(stretch, { step, links });
  }
  return [...longest.values()].sort((a, b) => b.links - a.links);
}

/**
 * Buttons for the longest chains of the current game, each as tall as its chain is long.
 *
 * @param {Scene} scene
 */
export function marks({ player, show }) {
  const [{ game }, { mark }] = [player, show.terms(player.game)];
  /** @type {Chain[]} */
  const marked = [];
  for (const chain of longestChains(game)) {
    const isClear = marked.every(
      ({ step }) => Math.abs(step - chain.step) >= game.steps * MARK_ROOM,
    );
    if (isClear) marked.push(chain);
  }
  return marked.map(({ step, links }) => {
    // Tab passes them by, since two buttons and their keys reach every chain.
    const button = h("button", { type: "button", tabIndex: -1 });
    button.ariaLabel = button.title = mark(links, step);
    button.style.left = `${(100 * step) / game.steps}%`;
    button.style.setProperty("--room", `${100 * MARK_ROOM}%`);
    button.style.setProperty("--size", `${links / marked[0].links}`);
    button.addEventListener("click", () => watch(player, step));
    return button;
  });
}
