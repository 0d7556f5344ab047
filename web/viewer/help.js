// The rules and the keys.

import { button, h } from "../common/dom.js";
/** @import { Scene, Terms } from "./game.js" */

/** @param {Scene} scene */
export function helpDialog({ player, show, words }) {
  const terms = show.terms(player.game);
  /** @type {Terms["keys"]} */
  const keys = [
    [[words.text("viewer.key.space")], words.text("viewer.help.play")],
    [["←", "→"], words.text("viewer.help.step")],
    ...terms.keys,
    [["C"], terms.nextChain],
    [["L"], terms.longestChain],
    [["Home", "End"], words.text("viewer.help.ends")],
    [["−", "+"], words.text("viewer.help.speed")],
    [["?"], words.text("viewer.help.help")],
  ];
  if (show.comparison?.wrong) keys.unshift([["W"], show.comparison.wrong.label()]);
  const rows = keys.flatMap(([names, does]) => [
    h("dt", {}, ...names.flatMap((name) => [h("kbd", {}, name), " "])),
    h("dd", {}, does),
  ]);

  const rules = h("p", { id: "rules" });
  player.onGame((game) => (rules.textContent = show.terms(game).rules));
  const title = words.text("viewer.help.title");
  // A dialog scrolls to its first button as it opens, so Close is at the top.
  const close = button("close", toggle, words.text("viewer.help.close"));
  const element = h(
    "dialog",
    { id: "guide", ariaLabel: title },
    h("div", {}, h("h2", {}, title), close),
    rules,
    h("dl", {}, ...rows),
    h("p", {}, words.text("viewer.help.more")),
  );

  function toggle() {
    if (element.open) return element.close();
    element.showModal();
    element.scrollTop = 0;
  }
  return { element, toggle };
}
