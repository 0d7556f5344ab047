// Starts the engine, and shows the screen that the address names.

import { FACES } from "../viewer/accordion/style.js";
import { THEME } from "../common/theme.js";
import { placeOf, readLink } from "./address.js";
import { h } from "../common/dom.js";
import { startEngine } from "./engine/start.js";
import { mistakeScreen } from "./mistake.js";
import { notice } from "./parts/notice.js";
import { playScreen } from "./play/screen.js";
import { replayScreen } from "./replay.js";
import { footer, header } from "./shell.js";
import { keep, recall } from "./storage.js";
import { setLanguage, t, words } from "./words.js";

const SCREENS = { replay: replayScreen, mistake: mistakeScreen, play: playScreen };

/**
 * Where the user was last, and the language that they chose, if any.
 *
 * Storage must wait until the engine has started. If a page opens it in its very first moments on
 * a busy machine, Chromium can forget all that the page then stores.
 */
const recallLast = () => recall("page", { address: "#zuma/replay", language: "" });

/** Aborted when the screen that is shown goes. */
let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const last = recallLast();
  const named = placeOf(location.hash || last.address);
  const place = named ?? placeOf(last.address) ?? { game: "zuma", screen: "replay" };
  const link = named ? await readLink(location.hash) : "damaged";
  if (signal.aborted) return;

  last.address = `#${place.game}/${place.screen}`;
  keep(last);
  setLanguage(last.language);
  document.documentElement.lang = words.language;
  document.title = `${t(`app.screen.${place.screen}`)} · ${t(`app.game.${place.game}`)} · knockon`;

  const focused = document.activeElement?.id;
  const shared = link === "damaged" ? undefined : link;
  const main = h(
    "main",
    { className: `${place.screen} ${place.game}` },
    link === "damaged" && notice("error", t("app.link.damaged")),
    SCREENS[place.screen]({ game: place.game, shared, signal }),
  );
  document.body.replaceChildren(header(place, chooseLanguage), main, footer());
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {string} language */
function chooseLanguage(language) {
  recallLast().language = language;
  show();
}

async function start() {
  document.head.prepend(h("style", {}, THEME, FACES));
  await startEngine();
  addEventListener("hashchange", show);
  // A browser would leave the page to open a file that is dropped beside a box.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) {
        event.preventDefault();
      }
    });
  }
  await show();
}

start();
