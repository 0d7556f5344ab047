// The slider and the buttons under the stage.

import { isChain, longestChain, marks, toChain } from "./chains.js";
import { clockAndPace } from "./clock.js";
import { button, h, svg } from "../common/dom.js";
import { SPEEDS } from "./player.js";
/** @import { Scene } from "./game.js" */

/** Outlines in a square of 24. */
const ICONS = {
  start: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 5l-7 7M8 12l7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  forward: "M9 5l7 7M16 12l-7 7",
  end: "M18 6v12M6 6l8 6-8 6z",
};
/** @type {Record<number, string | undefined>} */
const FRACTIONS = { 0.25: "¼", 0.5: "½" };

/** @param {Scene} scene */
export function controls(scene) {
  const [{ clock, pace }, { bar, count }] = [clockAndPace(scene), timeline(scene)];
  const progress = h("div", { id: "progress" }, count, clock);
  const shortcuts = h("div", { id: "jumps" }, ...jumps(scene), pace);
  const parts = [bar, progress, transport(scene), shortcuts, speedMenu(scene)];
  const properties = { role: "group", ariaLabel: scene.words.text("viewer.controls") };
  return h("div", { id: "controls", ...properties }, h("div", {}, ...parts));
}

/** @param {Scene} scene */
function timeline(scene) {
  const { player, words } = scene;
  const slider = h("input", { id: "slider", type: "range", ariaLabel: words.text("viewer.step") });
  const [lane, count] = [h("div", { id: "marks" }), h("span", { id: "count" })];
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  player.onGame((game) => {
    slider.max = `${game.steps}`;
    lane.replaceChildren(...marks(scene));
  });
  player.addEventListener("change", () => {
    const { step, game } = player;
    slider.valueAsNumber = step;
    slider.style.setProperty("--done", `${(100 * step) / (game.steps || 1)}%`);
    slider.ariaValueText = words.text("viewer.step-of", { step, steps: game.steps });
    count.textContent = slider.ariaValueText;
  });
  return { bar: h("div", { id: "timeline" }, lane, slider), count };
}

/** @param {Scene} scene */
function transport({ player, words }) {
  /** @param {string} outline */
  const icon = (outline) => svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: outline }));
  const start = button("start", () => player.seek(0), icon(ICONS.start));
  const back = button("back", () => player.back(), icon(ICONS.back));
  const play = button("play", () => player.toggle(), icon(ICONS.play));
  const forward = button("forward", () => player.forward(), icon(ICONS.forward));
  const end = button("end", () => player.seek(Infinity), icon(ICONS.end));

  /** @type {(control: HTMLElement, message: string, key: string, isOff: boolean) => void} */
  function describe(control, message, key, isOff) {
    control.ariaLabel = words.text(message);
    control.title = `${control.ariaLabel} (${key})`;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    control.ariaDisabled = `${isOff}`;
  }

  player.addEventListener("change", () => {
    const { step, game, isRunning, isHeld } = player;
    const [isFirst, isLast] = [step === 0, step === game.steps && !isHeld];
    const space = words.text("viewer.key.space");
    describe(start, "viewer.start", "Home", isFirst);
    describe(back, isHeld ? "viewer.link-back" : "viewer.back", "←", isFirst);
    describe(play, isRunning ? "viewer.pause" : "viewer.play", space, false);
    describe(forward, isHeld ? "viewer.link-forward" : "viewer.forward", "→", isLast);
    describe(end, "viewer.end", "End", isLast);
    play.querySelector("path")?.setAttribute("d", isRunning ? ICONS.pause : ICONS.play);
  });
  return h("div", { id: "transport" }, start, back, play, forward, end);
}

/** @param {Scene} scene */
function jumps(scene) {
  const [{ player }, terms] = [scene, scene.show.terms(scene.player.game)];
  const action = button("jump", () => player.toAction(1), terms.nextAction);
  const chain = button("next-chain", () => toChain(player, 1), terms.nextChain);
  const longest = button("longest-chain", () => longestChain(player), terms.longestChain);
  let [lastAction, lastChain] = [0, 0];
  player.onGame((game) => {
    lastAction = lastChain = game.steps;
    while (lastAction > 0 && !game.isAction(lastAction)) lastAction -= 1;
    while (lastChain > 0 && !isChain(game, lastChain)) lastChain -= 1;
  });
  player.addEventListener("change", () => {
    action.ariaDisabled = `${player.step >= lastAction}`;
    chain.ariaDisabled = `${player.step >= lastChain}`;
    longest.ariaDisabled = `${lastChain === 0}`;
  });
  return [action, chain, longest];
}

/** @param {Scene} scene */
function speedMenu({ player, words }) {
  const options = SPEEDS.map((speed) => new Option(`${FRACTIONS[speed] ?? speed}×`, `${speed}`));
  const menu = h("select", { id: "speed", ariaLabel: words.text("viewer.speed") }, ...options);
  menu.addEventListener("change", () => player.chooseSpeed(menu.selectedIndex));
  player.addEventListener("change", () => (menu.value = `${player.speed}`));
  return menu;
}
