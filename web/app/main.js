// Starts the engine, and shows the screen that the address names.

import { h } from "../common/dom.js";
import { placeOf, readLink } from "./address.js";
import { startEngine } from "./engine/start.js";
import { mistakeScreen } from "./mistake.js";
import { notice } from "./parts/notice.js";
import { playScreen } from "./play/screen.js";
import { replayScreen } from "./replay.js";
import { footer, header } from "./shell.js";
import { setLanguage, t, words } from "./words.js";
import { like, read, write } from "./work/storage.js";

const SCREENS = { replay: replayScreen, mistake: mistakeScreen, play: playScreen };

/**
 * Where the user was last, and the language that they chose, if any. It is read afresh each time,
 * since another tab may have changed it.
 *
 * Storage must wait until the engine has started. If a page opens it in its very first moments on
 * a busy machine, Chromium can forget all that the page then stores.
 */
const preferences = () => like({ address: "#zuma/replay", language: "" }, read("page"));

/** @param {Partial<ReturnType<typeof preferences>>} change */
const prefer = (change) => write("page", { ...preferences(), ...change });

/** Aborted when the screen that is shown goes. */
let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const last = placeOf(preferences().address) ?? { game: "zuma", screen: "replay" };
  // The first screen gets an address too, for Back to lead to.
  if (!location.hash) history.replaceState(null, "", `#${last.game}/${last.screen}`);
  const named = placeOf(location.hash);
  const place = named ?? last;
  const link = named ? await readLink(location.hash) : "damaged";
  if (signal.aborted) return;

  prefer({ address: `#${place.game}/${place.screen}` });
  setLanguage(preferences().language);
  document.documentElement.lang = words.language;
  document.title = `${t(`app.screen.${place.screen}`)} · ${t(`app.game.${place.game}`)} · knockon`;

  const focused = document.activeElement?.id;
  const shared = link === "damaged" ? undefined : link;
  const main = h(
    "main",
    { className: `${place.screen} ${place.game}` },
    link === "damaged" && notice("error", t("app.link.damaged")),
    ...SCREENS[place.screen]({ ...place, shared, signal, redraw: show }),
  );
  document.body.replaceChildren(header(place, chooseLanguage), main, footer());
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {string} language */
function chooseLanguage(language) {
  prefer({ language });
  show();
}

async function start() {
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

// `index.html` has the words for a failure, since all others are inside the engine.
start().catch((error) => {
  document.getElementById("starting")?.classList.add("failed");
  document.getElementById("cause")?.append(`${error}`);
});
