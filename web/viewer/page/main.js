// The page that `view` writes: one viewer that fills the window, and follows the address.

import { mount } from "../index.js";
import { Words } from "../../common/words.js";
import { bindAddress } from "./address.js";
/** @import { Replay } from "../index.js" */
/** @import { Messages } from "../../common/words.js" */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Replay} */
const replay = JSON.parse(byId("data").textContent);
/** @type {{ messages: Messages, language?: string }} */
const { messages, language } = JSON.parse(byId("words").textContent);

const viewer = mount(byId("replay"), replay, {
  messages,
  language,
  hasLanguageMenu: true,
  keys: window,
  positionElement: byId("position"),
});
const words = new Words(messages, viewer.language);

function entitle() {
  document.documentElement.lang = words.language = viewer.language;
  const game = words.text(replay.game === "zuma" ? "viewer.zuma" : "viewer.accordion");
  document.title = byId("title").textContent = replay.name ? `${replay.name} · ${game}` : game;
}

entitle();
viewer.addEventListener("change", () => viewer.language !== words.language && entitle());
bindAddress(viewer, replay.game === "zuma" ? [] : replay.decks.map(({ number }) => number), words);
