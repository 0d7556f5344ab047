// A place for the viewer, which shows one replay at a time.

import { mount } from "../../viewer/index.js";
import { div } from "../../common/dom.js";
import { allMessages, words } from "../words.js";

export class Theater {
  element = div("theater");
  /** @type {ReturnType<typeof mount> | undefined} */
  viewer;

  /** @param {AbortSignal} signal Ends the viewer. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.clear());
  }

  /**
   * @param {import("../../../wasm/pkg/engine.js").Replay} replay
   * @param {{ step?: number, deck?: number }} [start]
   */
  show(replay, start = {}) {
    this.clear();
    // The viewer's own words for a deck that it lacks name a flag of the command.
    const own = allMessages[words.language];
    const messages = {
      ...allMessages,
      [words.language]: { ...own, "viewer.accordion.more": own["app.replay.more-decks"] },
    };
    const options = { messages, language: words.language, keys: window, ...start };
    this.viewer = mount(this.element, /** @type {Parameters<typeof mount>[1]} */ (replay), options);
    return this.viewer;
  }

  /** @param {...Node} instead What to show in the viewer's place. */
  clear(...instead) {
    this.viewer?.destroy();
    this.viewer = undefined;
    this.element.replaceChildren(...instead);
  }
}
