// Puts the parts of a viewer together, under a header.

import { againstPanel } from "./against.js";
import { controls } from "./controls.js";
import { button, h } from "../common/dom.js";
import { helpDialog } from "./help.js";
import { bindKeys } from "./keys.js";
import { Stage } from "./stage.js";
import { stepList } from "./steps.js";
import { captions, readout } from "./text.js";
/** @import { Scene } from "./game.js" */
/** @import { Settings } from "./index.js" */

/**
 * @param {Scene} scene
 * @param {Settings} settings
 * @param {(code: string) => void} onLanguage
 */
export function layOut(scene, settings, onLanguage) {
  const { player, show, words } = scene;
  const { title } = show.terms(player.game);
  const [stage, help] = [new Stage(scene), helpDialog(scene)];
  const name = h("bdi", { id: "name", title: show.name ?? "" }, show.name ?? "");
  const facts = h("span", { id: "facts" });
  player.onGame((game) => (facts.textContent = show.terms(game).facts));
  const about = h("p", { id: "about" }, name, facts);
  const header = h("div", { id: "header" }, h("h2", { id: "game" }, title), about);
  if (show.games.length > 1) header.append(chooser(scene));
  if (settings.hasLanguageMenu) header.append(languageMenu(scene, settings, onLanguage));
  const ask = button("help", help.toggle, "?");
  ask.ariaLabel = ask.title = words.text("viewer.help");
  header.append(ask);

  const notice = h("p", { id: "notice", role: "alert" });
  const note = h("p", { id: "note" });
  player.addEventListener("change", () => {
    notice.replaceChildren();
    note.textContent = player.game.note?.() ?? "";
  });

  const main = h("div", { id: "main" }, header, notice);
  if (show.comparison) main.append(againstPanel(scene, show.comparison));
  main.append(stage.element, ...captions(scene), controls(scene));
  main.append(readout(scene, settings.positionElement), note);
  // On a phone the list is below the screen that has the stage.
  const list = stepList(scene, () => stage.element.scrollIntoView({ block: "nearest" }));
  // A click anywhere in it gives it the focus, and so the keys.
  const properties = { className: show.kind, lang: words.language, tabIndex: -1 };
  const element = h("div", { id: "viewer", ...properties }, main, list, help.element);
  bindKeys(scene, { element, stage, help }, settings.keys);
  return { element, notice };
}

/** @param {Scene} scene */
function chooser({ player, show: { games }, words }) {
  const options = games.map((game) => new Option(game.title?.()));
  const menu = h("select", { id: "deck", ariaLabel: words.text("viewer.deck") }, ...options);
  menu.addEventListener("change", () => player.seek(0, games[menu.selectedIndex]));
  player.addEventListener("change", () => (menu.selectedIndex = games.indexOf(player.game)));
  return menu;
}

/**
 * @param {Scene} scene
 * @param {Settings} settings
 * @param {(code: string) => void} onLanguage
 */
function languageMenu({ words }, { messages }, onLanguage) {
  const menu = h("select", { id: "language", ariaLabel: words.text("viewer.language") });
  for (const [code, { language }] of Object.entries(messages)) {
    menu.append(Object.assign(new Option(language, code), { lang: code }));
  }
  menu.value = words.language;
  menu.addEventListener("change", () => onLanguage(menu.value));
  return menu;
}
