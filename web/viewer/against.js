// The verdict on a program's output, and the line that it printed under the right one.

import { draw, pieces } from "../common/difference.js";
import { button, h } from "../common/dom.js";
import { write } from "../common/words.js";
import { copyButton } from "./text.js";
/** @import { Mark, Piece } from "../common/difference.js" */
/** @import { Phrase } from "../common/words.js" */
/** @import { Game, Scene } from "./game.js" */

/** @typedef {Record<string, string>} Worded A sentence in each language, by its code. */

/**
 * A program's output, as `view --against` adds it to a replay. `src/trace/against.rs` writes it.
 *
 * @typedef {object} Against
 * @property {string | null} name The output file's.
 * @property {string} verdict Such as `WA`.
 * @property {Worded[]} report The verdict in words, then advice and notes. Empty it to hide all that.
 * @property {(Printed | null)[]} lines One for each shot or deck, as far as the output goes.
 * @property {number | null} wrong The shot or the deck at which the fault shows.
 * @property {boolean} isSecondFault Whether an earlier line has a fault of format.
 * @property {boolean} isFinal Whether Zuma's only line is that of the last step.
 * @property {{ step: number, what: string | null, cards: string[] } | null} departure Accordion's
 *   wrong move. `what` is the key of a sentence about the two cards.
 */

/**
 * A line that stands for an answer, and the text around it that should not be there.
 *
 * @typedef {{ before?: string, text: string | null, after?: string, marks?: Mark[] }} Printed
 */

/**
 * @typedef {object} Comparison
 * @property {Against} against
 * @property {{ game: Game, step: number, label: () => string }} [wrong] Where the fault shows.
 * @property {() => Phrase} [departure] What the program does there.
 * @property {(game: Game, step: number) => Pair} at
 */

/**
 * The two lines of a step. Where none is due, `why` is the key of the reason.
 *
 * @typedef {{ right?: string, why?: string, printed?: Printed | null, isWrong: boolean }} Pair
 */

/**
 * @param {Scene} scene
 * @param {Comparison} comparison
 */
export function againstPanel(scene, { against, wrong, departure, at }) {
  const { player, words } = scene;
  const verdict = h("p", { id: "verdict" });
  const top = h("div", { id: "this-line" }, verdict);
  const right = row(scene, "right", words.text("viewer.against.right"));
  const theirs = row(scene, "theirs", words.text("viewer.against.theirs"));
  if (against.name) theirs.cells[0].title = against.name;
  const move = h("p", { id: "departure", className: "wrong" });
  write(move, departure?.() ?? []);
  const panel = h(
    "div",
    { id: "against", role: "group", ariaLabel: words.text("viewer.against") },
    report(scene, against),
    top,
    move,
    ...right.cells,
    ...theirs.cells,
  );

  if (wrong)
    top.append(button("to-wrong", () => player.seek(wrong.step, wrong.game), wrong.label()));
  player.addEventListener("change", () => {
    const pair = at(player.game, player.step);
    const { before = "", text = null, after = "", marks = [] } = pair.printed ?? {};
    const key = verdictOf(pair);
    verdict.textContent = words.text(key);
    panel.classList.toggle("differs", key !== "viewer.against.same" && key !== pair.why);
    right.show(pair.right, pieces(pair.right ?? "", marks, 0));
    const own = text === null ? [] : pieces(text, marks, 1);
    theirs.show(text ?? undefined, [...extra(before), ...own, ...extra(after)]);
    move.hidden = !departure || player.game !== wrong?.game || player.step !== wrong.step;
  });
  return panel;
}

/** @param {Pair} pair */
function verdictOf({ right, why, printed, isWrong }) {
  const { before, text = null, after } = printed ?? {};
  if (right === undefined) return why && !before ? why : "viewer.against.extra";
  if (text === null) return "viewer.against.none";
  if (text !== right) {
    const isSpacing = text.trim() === right;
    return isSpacing ? "viewer.against.spaces" : "viewer.against.differs";
  }
  if (before || after) return "viewer.against.format";
  return isWrong ? "viewer.against.right-here" : "viewer.against.same";
}

/**
 * Text that is no part of an answer.
 *
 * @type {(text: string) => Piece[]}
 */
const extra = (text) => (text ? [{ text, isMarked: true }] : []);

/**
 * The verdict on the whole output. On a small screen the advice is folded, to leave room.
 *
 * @param {Scene} scene
 * @param {Against} against
 */
function report({ words, signal }, { verdict, report }) {
  const [headline, ...rest] = report.map((it) => withCode(it[words.language]));
  if (!headline) return undefined;
  const summary = [
    h("b", { className: verdict === "AC" ? "" : "wrong" }, verdict),
    " ",
    ...headline,
  ];
  if (rest.length === 0) return h("p", { id: "report" }, ...summary);
  const room = matchMedia("(width >= 48em) and (height >= 44em)");
  const advice = h("div", { tabIndex: 0 }, ...rest.map((it) => h("p", {}, ...it)));
  const details = h("details", { id: "report" }, h("summary", {}, ...summary), advice);
  details.open = room.matches;
  room.addEventListener("change", () => (details.open = room.matches), { signal });
  return details;
}

/** @type {(text: string) => (string | HTMLElement)[]} */
const withCode = (text) => text.split("`").map((it, at) => (at % 2 ? h("code", {}, it) : it));

/**
 * @param {Scene} scene
 * @param {string} id
 * @param {string} label
 */
function row(scene, id, label) {
  const [heading, text] = [h("h3", {}, label), h("p", { id, className: "line", translate: false })];
  let whole = "";
  const copy = copyButton(scene, `copy-${id}`, heading, () => whole);
  return {
    cells: [heading, text, copy],
    /** @type {(line: string | undefined, shown: Piece[]) => void} */
    show(line, shown) {
      whole = line ?? "";
      copy.disabled = line === undefined;
      copy.ariaDisabled = `${copy.disabled}`;
      text.replaceChildren(...shown.map(draw));
    },
  };
}
