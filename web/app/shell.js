// What stands above and below every screen.

import { GAMES, SCREENS } from "./address.js";
import { h } from "../common/dom.js";
import { icon } from "./parts/icons.js";
import { languages, t, words } from "./words.js";

/**
 * @param {import("./address.js").Place} place
 * @param {(language: string) => void} chooseLanguage
 */
export function header(place, chooseLanguage) {
  const games = GAMES.map((game) =>
    link(`#${game}/${place.screen}`, game, game === place.game, t(`app.game.${game}`)),
  );
  const screens = SCREENS.map((screen) =>
    link(
      `#${place.game}/${screen}`,
      screen,
      screen === place.screen,
      icon(screen),
      t(`app.screen.${screen}`),
    ),
  );
  const others = languages().filter(({ code }) => code !== words.language);
  const switches = others.map(({ code, name }, index) =>
    h(
      "button",
      { id: `language-${index}`, lang: code, onclick: () => chooseLanguage(code) },
      icon("language"),
      name,
    ),
  );
  return h(
    "header",
    {},
    h("h1", {}, h("span", { className: "logo" }, h("i"), h("i"), h("i")), "knockon"),
    h("nav", { className: "games", ariaLabel: t("app.games") }, ...games),
    h("nav", { className: "screens", ariaLabel: t("app.screens") }, ...screens),
    h("div", { className: "languages" }, ...switches),
  );
}

export const footer = () => h("footer", {}, t("app.private"));

/**
 * @param {string} href
 * @param {string} name
 * @param {boolean} isCurrent
 * @param {...(Node | string)} children
 */
const link = (href, name, isCurrent, ...children) =>
  h("a", { href, id: `to-${name}`, ariaCurrent: isCurrent ? "page" : null }, ...children);
