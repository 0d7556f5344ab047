// The page that `inspect` writes: a program's own run, line by line, beside the right replay.

import { div, fill, h } from "../common/dom.js";
import { sheet } from "../common/sheet.js";
import { THEME } from "../common/theme.js";
import { Words, chooseLanguage } from "../common/words.js";
import { mount } from "../viewer/index.js";
import { BUTTONS } from "../viewer/styles/buttons.js";
import { BOARD } from "./board-style.js";
import { board } from "./board.js";
import { controls } from "./controls.js";
import { Place } from "./film.js";
import { findings, source, variables, withCode } from "./panels.js";
import { BARE_VIEWER, PAGE } from "./style.js";
/** @import { Messages } from "../common/words.js" */
/** @import { Film } from "./film.js" */

const read = (/** @type {string} */ id) =>
  JSON.parse(document.getElementById(id)?.textContent ?? "");

/** @type {Film} */
const film = read("data");
/** @type {{ messages: Messages, language?: string }} */
const { messages, language } = read("words");

const place = new Place(film);
const words = new Words(messages, chooseLanguage(messages, language ? [language] : undefined));
document.adoptedStyleSheets = [sheet(THEME, BUTTONS, PAGE, BOARD)];

// The replay only follows, so it needs no controls of its own.
const stage = h("div", { id: "replay", inert: true });
const viewer = mount(stage, film.replay, { messages, language: words.language, step: 0 });
stage.firstElementChild?.shadowRoot?.adoptedStyleSheets.push(sheet(BARE_VIEWER));
place.addEventListener("change", () => {
  const step = film.replaySteps[place.shot] ?? 0;
  if (step !== viewer.step) viewer.seek(step);
});

let life = new AbortController();

/** Makes every element anew, in the current language. */
function build() {
  life.abort();
  const { signal } = (life = new AbortController());
  document.documentElement.lang = viewer.language = words.language;
  document.title = `${film.sources[0].name} · ${words.text("inside.title")}`;
  const summary = h("h2", {}, ...withCode(film.summary[words.language]));
  const list = h("section", { id: "list" }, summary);
  if (film.list !== null) list.append(board(place, words, signal), legend());
  fill(
    document.body,
    h("header", {}, h("h1", {}, words.text("inside.title")), languageMenu()),
    h(
      "main",
      {},
      findings(place, words, signal),
      source(place, signal),
      list,
      variables(place, words, signal),
      h("section", { id: "right" }, h("h2", {}, words.text("inspect.right")), stage),
    ),
    controls(place, words, signal),
  );
  place.seek(place.index);
}

function legend() {
  const entry = (/** @type {string} */ kind, /** @type {string | null} */ text) =>
    text && h("span", { className: kind }, text);
  return div(
    "legend",
    entry("next", film.next),
    entry("back", film.back),
    entry("changed", words.text("inspect.changed")),
    entry("broken", film.back && words.text("inspect.broken")),
    film.texts.some((it) => /^[A-Z]@\d/.test(it)) && words.text("inspect.key"),
    film.texts.some((it) => /^(\w\w|×\d+)+@\d/.test(it)) && words.text("inspect.key-piles"),
  );
}

function languageMenu() {
  const options = Object.entries(messages).map(([code, texts]) =>
    h("option", { value: code, lang: code, selected: code === words.language }, texts.language),
  );
  const menu = h(
    "select",
    { id: "language", ariaLabel: words.text("viewer.language") },
    ...options,
  );
  menu.onchange = () => {
    words.language = menu.value;
    build();
    document.getElementById("language")?.focus();
  };
  return menu;
}

build();
