// A job that the user waits for: what it is doing, how far it has come, and a button to stop it.

import { run, stop } from "../engine/client.js";
import { div, h } from "../../common/dom.js";
import { t } from "../words.js";
import { button } from "./controls.js";

/** @typedef {import("../engine/client.js").Jobs} Jobs */

export class Activity {
  #label = h("span", { id: "doing", role: "status" });
  #bar = h("progress", { ariaLabel: t("app.progress") });
  #signal;
  /** Counts the jobs, so that one that was replaced leaves the bar to the newer one. */
  #latest = 0;

  /**
   * @param {AbortSignal} signal Stops the job, and any later one.
   * @param {() => void} onStop Called when the user has stopped a job.
   */
  constructor(signal, onStop) {
    this.#signal = signal;
    signal.addEventListener("abort", stop);
    const halt = button("stop", t("app.stop"), () => {
      stop();
      onStop();
    });
    // Its style shows it only after a moment, so that a quick job makes nothing flash.
    this.element = div("activity", this.#label, this.#bar, halt);
    this.element.hidden = true;
  }

  /**
   * Runs a job in place of any other. It gives `undefined` if it is stopped or replaced.
   *
   * @template {keyof Jobs} Name
   * @param {string} label
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>[0] | Promise<Parameters<Jobs[Name]>[0]>} request
   */
  async run(label, name, request) {
    if (this.#signal.aborted) return undefined;
    const mine = ++this.#latest;
    this.#label.textContent = label;
    this.#bar.removeAttribute("value");
    this.element.hidden = false;
    try {
      return await run(name, request, ({ done, total }) => (this.#bar.value = done / total));
    } finally {
      if (mine === this.#latest) this.element.hidden = true;
    }
  }

  /** Stops the job, and says nothing. */
  cancel() {
    stop();
  }
}
