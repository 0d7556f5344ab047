// Puts a game on the page: the words, the stage, and the controls around them.

import { bindAddress } from "./address.js";
import { bindControls } from "./controls.js";
import { byId } from "./dom.js";
import { bindKeys } from "./keys.js";
import { figure, speak, write } from "./phrase.js";
import { Player } from "./player.js";
import { bindSteps } from "./steps.js";
/** @import { Draw, Game, Show } from "./game.js" */

/** The longest position that is printed. Laying out more would take longer than a frame. */
const LONGEST_READOUT = 20_000;

/** @param {Show} show */
export function present({ title, name, facts, rules, action, games }) {
  document.title = name ? `${name} · ${title}` : title;
  const texts = { game: title, name, facts, rules };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  for (const blank of document.querySelectorAll(".action")) blank.textContent = action;

  const player = new Player(games[0]);
  bindText(player);
  bindStage(player);
  bindControls(player, games);
  bindKeys(player);
  bindSteps(player);
  bindAddress(player, games, (deck) => {
    byId("note").textContent = `Deck ${deck} is not on this page. This is deck ${games[0].number}.`;
  });
}

/** @param {Player} player */
function bindText(player) {
  player.addEventListener("change", () => {
    const { game, step, isPlaying } = player;
    const position = game.position(step);
    byId("note").textContent = game.note ?? "";
    byId("position").textContent = position;
    byId("position").hidden = position.length > LONGEST_READOUT;
    byId("too-long").hidden = !byId("position").hidden;
    // Playing outruns speech, so a screen reader hears only where it stops.
    byId("spoken").ariaLive = isPlaying ? "off" : "polite";
    const caption = speak(game.caption(step, game.beats(step)));
    byId("spoken").textContent = `Step ${figure(step)}. ${caption}`;
  });

  let said = "";
  player.addEventListener("frame", () => {
    const { game, step, shown, time } = player;
    const caption = game.caption(step, shown === step ? time : game.beats(step));
    if (speak(caption) !== said) write(byId("caption"), caption);
    said = speak(caption);
  });
}

/** @param {Player} player */
function bindStage(player) {
  const stage = byId("stage");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{ game: Game, draw: Draw } | undefined} */
  let staged;

  function draw() {
    const { game, step, shown, time } = player;
    if (stage.clientWidth === 0) return;
    if (staged?.game !== game) staged = { game, draw: game.stage(stage) };
    if (still.matches && shown !== step) staged.draw(step, game.beats(step), true);
    else staged.draw(shown, time, still.matches);
  }

  function restage() {
    staged = undefined;
    draw();
  }

  player.addEventListener("frame", draw);
  new ResizeObserver(restage).observe(stage);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restage);
}
