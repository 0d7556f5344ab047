// The line that the user's program printed, under the right one.

import { button, h } from "../common/dom.js";
import { copyButton } from "./text.js";
/** @import { Comparison, Line, Scene } from "./game.js" */

/**
 * @param {Scene} scene
 * @param {Comparison} comparison
 */
export function againstPanel(scene, { name, wrong, at }) {
  const { player, words } = scene;
  const verdict = h("p", { id: "verdict" });
  const top = h("div", {}, verdict);
  const right = row(scene, "right", words.text("viewer.against.right"));
  const theirs = row(scene, "theirs", words.text("viewer.against.theirs"));
  if (name) theirs.cells[0].title = name;
  const properties = { role: "group", ariaLabel: words.text("viewer.against") };
  const panel = h("div", { id: "against", ...properties }, top, ...right.cells, ...theirs.cells);

  if (wrong)
    top.append(button("to-wrong", () => player.seek(wrong.step, wrong.game), wrong.label()));
  player.addEventListener("change", () => {
    const lines = at(player.game, player.step);
    verdict.textContent = lines.verdict;
    panel.classList.toggle("differs", lines.differs);
    right.show(lines.right);
    theirs.show(lines.theirs);
  });
  return panel;
}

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
    /** @param {Line} [line] */
    show(line) {
      whole = line?.whole ?? "";
      copy.disabled = !line;
      copy.ariaDisabled = `${!line}`;
      const pieces = line?.shown ?? [];
      text.replaceChildren(...pieces.map((it) => (it.isMarked ? h("mark", {}, it.text) : it.text)));
    },
  };
}
