// The replay in words: the caption, the position, the judge's line, and a saved game's `meta`.

import { button, h } from "../common/dom.js";
import { speak, write } from "../common/words.js";
/** @import { Scene } from "./game.js" */

/** The longest position that is printed. Laying out more would take longer than a frame. */
const LONGEST_READOUT = 20_000;

/**
 * One caption for the eye, which follows the picture, and one for screen readers.
 *
 * @param {Scene} scene
 */
export function captions({ player, words }) {
  const seen = h("p", { id: "caption", ariaHidden: "true" });
  const heard = h("p", { id: "spoken", className: "unseen", role: "status" });
  player.addEventListener("change", () => {
    const { game, step, goal, isHeld, isPlaying } = player;
    // Playing outruns speech, so a screen reader hears only where it stops.
    heard.ariaLive = isPlaying ? "off" : "polite";
    const caption = game.caption(step, isHeld ? goal : game.beats(step));
    const text = words.text("viewer.spoken", { step, caption });
    if (heard.textContent !== text) heard.textContent = text;
  });

  let said = "";
  player.addEventListener("frame", () => {
    const { game, step, shown, time, goal } = player;
    const caption = game.caption(step, shown === step ? Math.min(time, goal) : game.beats(step));
    if (speak(caption) !== said) write(seen, caption);
    said = speak(caption);
  });
  return [seen, heard];
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} [slotted] The page's own element for the position.
 */
export function readout(scene, slotted) {
  const { player, show, words } = scene;
  const position = slotted ?? h("div");
  const tooLong = h("p", { id: "too-long" }, words.text("viewer.too-long"));
  const holder = slotted ? h("slot") : position;
  // It scrolls, so the keyboard must be able to reach it.
  const track = h("div", { id: "track", className: "line", tabIndex: 0 }, holder, tooLong);
  position.translate = false;
  const title = h("h3", {}, words.text("viewer.position"));
  const copy = copyButton(scene, "copy", title, () => position.textContent);

  const [label, answer] = [h("h3"), h("p", { id: "answer", className: "line", lang: "en" })];
  const answerRow = [
    label,
    answer,
    copyButton(scene, "copy-answer", label, () => answer.textContent),
  ];

  player.addEventListener("change", () => {
    const text = player.game.position(player.step);
    position.textContent = text;
    position.hidden = text.length > LONGEST_READOUT;
    tooLong.hidden = !position.hidden;
    // A comparison shows the same line, beside the user's.
    const summary = show.comparison ? undefined : player.game.answer?.();
    for (const cell of answerRow) cell.hidden = !summary;
    // Writing the same text again would undo the user's selection.
    if (summary && summary.line !== answer.textContent) answer.textContent = summary.line;
    label.textContent = summary?.label ?? "";
  });
  return h("div", { id: "readout" }, title, track, copy, ...answerRow, ...metaRow(scene));
}

/**
 * Whatever a saved game or a trace says about itself. Copy gives it as JSON.
 *
 * @param {Scene} scene
 */
function metaRow(scene) {
  const { player, words } = scene;
  const label = h("h3", {}, words.text("viewer.meta"));
  const text = h("p", { id: "meta", className: "line", tabIndex: 0, translate: false });
  const row = [
    label,
    text,
    copyButton(scene, "copy-meta", label, () => JSON.stringify(player.game.meta)),
  ];
  player.onGame(({ meta = null }) => {
    for (const cell of row) cell.hidden = meta === null;
    const whole = meta === null ? "" : metaText(meta);
    const isLong = whole.length > LONGEST_READOUT;
    text.textContent = isLong ? `${whole.slice(0, LONGEST_READOUT)}…` : whole;
  });
  return row;
}

/** `{"player":"Ann","level":3}` reads `player: Ann · level: 3`. @param {unknown} meta */
function metaText(meta) {
  /** @param {unknown} value */
  const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  if (typeof meta !== "object" || meta === null || Array.isArray(meta)) return plain(meta);
  return Object.entries(meta)
    .map(([name, value]) => `${name}: ${plain(value)}`)
    .join(" · ");
}

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {HTMLElement} heading Tells a screen reader what is copied.
 * @param {() => string} read
 */
export function copyButton({ player, words }, id, heading, read) {
  const element = button(id, copy, "");
  element.className = "copy";
  heading.id = `${id}-heading`;
  element.setAttribute("aria-describedby", heading.id);
  player.addEventListener("change", () => (element.textContent = words.text("viewer.copy")));

  async function copy() {
    try {
      await navigator.clipboard.writeText(read());
      element.textContent = words.text("viewer.copied");
    } catch {
      // Browsers keep the clipboard from a page that came over plain HTTP, or is in a frame.
      element.textContent = words.text("viewer.not-copied");
    }
  }
  return element;
}
