// The viewer: a replay of either game, in any element.
//
//     const viewer = mount(element, replay, { messages });
//     viewer.addEventListener("change", () => console.log(viewer.step, viewer.position));
//     viewer.seek(40);
//     viewer.destroy();

import { accordionShow } from "./accordion/show.js";
import { FACES, TABLE } from "./accordion/style.js";
import { layOut } from "./layout.js";
import { Player } from "./player.js";
import { BUTTONS } from "./styles/buttons.js";
import { CONTROLS } from "./styles/controls.js";
import { LAYOUT } from "./styles/layout.js";
import { PANELS } from "./styles/panels.js";
import { sheet } from "../common/sheet.js";
import { THEME } from "../common/theme.js";
import { Words, chooseLanguage } from "../common/words.js";
import { zumaShow } from "./zuma/show.js";
import { TRACK } from "./zuma/style.js";
/** @import { AccordionReplay } from "./accordion/replay.js" */
/** @import { Game, Show } from "./game.js" */
/** @import { Messages } from "../common/words.js" */
/** @import { ZumaReplay } from "./zuma/replay.js" */

/** @typedef {AccordionReplay | ZumaReplay} Replay A game's events, as the library writes them. */

/**
 * Where to open. The default is the start, or the wrong step of a replay that has `against`.
 *
 * @typedef {{ step?: number, deck?: number }} Place
 */

/**
 * @typedef {object} Settings
 * @property {Messages} messages The words of each language.
 * @property {string} [language] A tag such as `zh-CN`. The default is the browser's language.
 * @property {boolean} [hasLanguageMenu]
 * @property {EventTarget} [keys] Takes keys from here too, such as `window`. Otherwise they work
 *   only while the focus is in the viewer.
 * @property {HTMLElement} [positionElement] Holds the position as text. The rest of the viewer is
 *   in a shadow root, but your page can find this element by its id.
 */

/** @typedef {Settings & Place} Options */

/**
 * Adds a viewer to an element, which it fills. If that has no height, the viewer takes 40 em.
 *
 * @param {Element} element
 * @param {Replay} replay
 * @param {Options} options
 */
export const mount = (element, replay, options) => new Viewer(element, replay, options);

/** Sends "change" when its step, deck, speed or language changes, and when it starts or stops. */
export class Viewer extends EventTarget {
  #root = document.createElement("knockon-viewer").attachShadow({ mode: "open" });
  #settings;
  #words;
  #show;
  #player;
  /** Ends all that the current elements listen to, outside themselves. */
  #life = new AbortController();
  /** @type {HTMLElement | undefined} */
  #notice;

  /**
   * @param {Element} element
   * @param {Replay} replay
   * @param {Options} options
   */
  constructor(element, replay, options) {
    super();
    const messages = options?.messages;
    if (!messages) throw new TypeError("the viewer needs the option `messages`");
    this.#settings = options;
    this.#words = new Words(messages, chooseLanguage(messages, tags(options.language)));
    this.#show = showOf(replay, this.#words);
    const { game, step } = opening(this.#show, options);
    this.#root.adoptedStyleSheets = [
      sheet(THEME, BUTTONS, LAYOUT, CONTROLS, PANELS, FACES, TABLE, TRACK),
    ];
    if (options.positionElement) this.#root.host.append(options.positionElement);
    element.append(this.#root.host);
    this.#player = this.#build(game, { speed: 1, isPaced: true });
    this.#player.seek(step);
  }

  /** The current step. Step 0 is the start. */
  get step() {
    return this.#player.step;
  }

  /** The last step. */
  get steps() {
    return this.#player.game.steps;
  }

  /** The current deck's number, in Accordion. */
  get deck() {
    return this.#player.game.number;
  }

  /** The track after the current step, or the top cards. */
  get position() {
    return this.#player.game.position(this.step);
  }

  get isPlaying() {
    return this.#player.isPlaying;
  }

  /** The language's code. Set it to any tag: one with no messages gives the browser's language. */
  get language() {
    return this.#words.language;
  }

  set language(tag) {
    this.#words.language = chooseLanguage(this.#settings.messages, tags(tag));
    const { game, step, isPlaying } = this.#player;
    this.#player = this.#build(game, this.#player);
    this.#player.seek(step);
    if (isPlaying) this.play();
  }

  /**
   * Shows another replay. If it throws, the old one stays.
   *
   * @param {Replay} replay
   * @param {Place} [place]
   */
  update(replay, place = {}) {
    const show = showOf(replay, this.#words);
    const { game, step } = opening(show, place);
    this.#show = show;
    this.#player = this.#build(game, this.#player);
    this.#player.seek(step);
  }

  /**
   * Pauses at a step. Past the end means the end.
   *
   * @param {number} step
   * @param {number} [deck] The default is the current one.
   */
  seek(step, deck = this.deck) {
    this.#player.seek(whole(step), opening(this.#show, { deck }).game);
  }

  /**
   * Shows one step happening, and pauses after it.
   *
   * @param {number} step
   */
  watch(step) {
    this.#player.perform(whole(step));
  }

  play() {
    this.#player.play();
  }

  pause() {
    this.#player.pause();
  }

  /**
   * Shows a line above the game, until the next change.
   *
   * @param {string} text
   */
  notify(text) {
    this.#notice?.replaceChildren(text);
  }

  /** Removes the viewer, with every listener and animation that it had. */
  destroy() {
    this.#life.abort();
    this.#root.host.remove();
  }

  /**
   * Makes every element anew, with a new player.
   *
   * @param {Game} game
   * @param {import("./player.js").Tempo} tempo
   */
  #build(game, tempo) {
    if (this.#life.signal.aborted) throw new Error("this viewer has been destroyed");
    this.#life.abort();
    const { signal } = (this.#life = new AbortController());
    const player = new Player(game, tempo, signal);
    const { element, notice } = layOut(
      { player, show: this.#show, words: this.#words, signal },
      this.#settings,
      (code) => (this.language = code),
    );
    const focused = this.#root.activeElement?.id;
    this.#root.replaceChildren(element);
    if (focused !== undefined) (this.#root.getElementById(focused) ?? element).focus();
    this.#notice = notice;
    player.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    return player;
  }
}

/** @param {string | undefined} wanted */
const tags = (wanted) => (wanted ? [wanted, ...navigator.languages] : navigator.languages);

/**
 * @param {Replay} replay
 * @param {Words} words
 */
function showOf(replay, words) {
  if (replay?.game === "accordion") return accordionShow(replay, words);
  if (replay?.game === "zuma") return zumaShow(replay, words);
  throw new TypeError('this is not a replay: its `game` must be "accordion" or "zuma"');
}

/**
 * @param {Show} show
 * @param {Place} place
 */
function opening({ games, comparison }, { step, deck }) {
  const wrong = comparison?.wrong;
  const game =
    deck === undefined ? (wrong?.game ?? games[0]) : games.find(({ number }) => number === deck);
  if (!game) throw new RangeError(`this replay has no deck ${deck ?? 1}`);
  return { game, step: whole(step ?? (game === wrong?.game ? wrong.step : (game.savedAt ?? 0))) };
}

/** @param {number} step */
function whole(step) {
  if (Number.isInteger(step) || step === Infinity) return step;
  throw new RangeError(`a step is a whole number, and ${step} is not`);
}
