// The buttons, the slider, the chooser and swipes.

import { byId, find, make } from "./dom.js";
import { figure } from "./phrase.js";
/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */

/** The slider is cut into this many parts, each with at most one mark. */
const MARK_PLACES = 100;
const MOST_MARKS = 24;
/** The pixels that a finger must travel sideways to take a step. */
const SWIPE = 40;

/**
 * @param {Player} player
 * @param {Game[]} games
 */
export function bindControls(player, games) {
  const slider = find("slider", HTMLInputElement);
  const speed = find("speed", HTMLSelectElement);
  const chooser = find("deck", HTMLSelectElement);
  const buttons = {
    start: () => player.seek(0),
    back: () => player.back(),
    play: () => player.toggle(),
    forward: () => player.forward(),
    end: () => player.seek(Infinity),
    jump: () => player.jump(1),
    copy: () => copyPosition(player),
    help: () => find("guide", HTMLDialogElement).showModal(),
  };
  for (const [id, act] of Object.entries(buttons)) {
    byId(id).addEventListener("click", (event) => {
      // Left with the focus after a click, a button would take Space away from play and pause.
      if (event.detail > 0) byId(id).blur();
      act();
    });
  }
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  onChoice(speed, () => (player.speed = Number(speed.value)));
  chooser.append(...games.map(({ title }) => new Option(title)));
  chooser.hidden = games.length === 1;
  onChoice(chooser, () => player.seek(0, games[chooser.selectedIndex]));
  bindSwipes(player, byId("stage"));

  /** @type {Game | undefined} */
  let marked;
  let lastAction = 0;
  player.addEventListener("change", () => {
    const { game, step, isPlaying } = player;
    if (game !== marked) {
      marked = game;
      chooser.selectedIndex = games.indexOf(game);
      slider.max = `${game.steps}`;
      byId("marks").replaceChildren(...marks(game));
      lastAction = game.steps;
      while (lastAction > 0 && !game.isAction(lastAction)) lastAction -= 1;
    }
    slider.valueAsNumber = step;
    slider.style.setProperty("--done", `${(100 * step) / (game.steps || 1)}%`);
    slider.ariaValueText = `Step ${figure(step)} of ${figure(game.steps)}`;
    byId("count").textContent = slider.ariaValueText;
    byId("copy").textContent = "Copy";
    byId("play").ariaLabel = isPlaying ? "Pause" : "Play";
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    byId("start").ariaDisabled = byId("back").ariaDisabled = `${step === 0}`;
    byId("end").ariaDisabled = byId("forward").ariaDisabled = `${step === game.steps}`;
    byId("jump").ariaDisabled = `${step >= lastAction}`;
  });
}

/**
 * After a choice by pointer the menu gives up the focus, or it would keep Space, Home and End.
 *
 * @param {HTMLSelectElement} menu
 * @param {() => void} act
 */
function onChoice(menu, act) {
  let isPointed = false;
  menu.addEventListener("pointerdown", () => (isPointed = true));
  menu.addEventListener("keydown", () => (isPointed = false));
  menu.addEventListener("change", () => {
    if (isPointed) menu.blur();
    act();
  });
}

/** @param {Player} player */
async function copyPosition({ game, step }) {
  try {
    await navigator.clipboard.writeText(game.position(step));
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from a page that came over plain HTTP, or is in a frame.
    byId("copy").textContent = "Not allowed";
  }
}

/**
 * Marks for the longest chains, each as tall as its chain is long.
 *
 * @param {Game} game
 */
function marks(game) {
  /** @type {Map<number, { step: number, links: number }>} */
  const longest = new Map();
  for (let step = 1; step <= game.steps; step++) {
    const [links, place] = [game.chain(step), Math.floor((step / game.steps) * MARK_PLACES)];
    if (links > (longest.get(place)?.links ?? 1)) longest.set(place, { step, links });
  }
  const chains = [...longest.values()].sort((a, b) => b.links - a.links).slice(0, MOST_MARKS);
  return chains.map(({ step, links }) => {
    const mark = make("i", "");
    mark.style.left = `${(100 * step) / game.steps}%`;
    mark.style.setProperty("--size", `${links / chains[0].links}`);
    return mark;
  });
}

/**
 * @param {Player} player
 * @param {HTMLElement} stage
 */
function bindSwipes(player, stage) {
  let start = 0;
  stage.addEventListener("pointerdown", (event) => (start = event.clientX));
  stage.addEventListener("pointerup", ({ clientX, pointerType }) => {
    if (pointerType === "mouse") return;
    if (clientX < start - SWIPE) player.forward();
    if (clientX > start + SWIPE) player.back();
  });
}
