// `#step=N` and `#deck=D&step=N`: the replay follows the address, and the address the replay.

/** @import { Viewer } from "../index.js" */
/** @import { Words } from "../../common/words.js" */

/** The milliseconds between changes of address. Browsers refuse more than about ten a second. */
const ADDRESS_INTERVAL = 125;

/**
 * @param {Viewer} viewer
 * @param {number[]} decks The numbers of those on the page. Zuma has none.
 * @param {Words} words
 */
export function bindAddress(viewer, decks, words) {
  /** @type {number | undefined} */
  let timer;
  let written = location.hash;
  /** Where an address that names no place leads: the start, or the first wrong step. */
  const home = { step: viewer.step, deck: viewer.deck };

  function follow() {
    written = location.hash;
    const fields = new URLSearchParams(written.slice(1));
    const [deck, step] = [decks.length > 0 ? fields.get("deck") : null, fields.get("step")];
    if (!deck && !step) return viewer.seek(home.step, home.deck);
    const [deckNumber, stepNumber] = [
      deck ? wholeNumber(deck) : decks[0],
      wholeNumber(step || "0"),
    ];
    if (deck && (deckNumber === undefined || !decks.includes(deckNumber))) {
      viewer.seek(0, decks[0]);
      const key = deckNumber ? "viewer.address.no-deck" : "viewer.address.bad-deck";
      return viewer.notify(
        words.text(key, { deck: `${deckNumber ?? deck}`, first: `${decks[0]}` }),
      );
    }
    viewer.seek(stepNumber ?? 0, deckNumber);
    if (stepNumber === undefined)
      viewer.notify(words.text("viewer.address.bad-step", { step: `${step}` }));
  }

  function lead() {
    const deck = decks.length > 1 ? `deck=${viewer.deck}&` : "";
    const hash = `#${deck}step=${viewer.step}`;
    // An address that we did not write is the user's, and its event is on the way.
    if (timer !== undefined || location.hash !== written || hash === written) return;
    history.replaceState(null, "", (written = hash));
    timer = setTimeout(() => {
      timer = undefined;
      lead();
    }, ADDRESS_INTERVAL);
  }

  addEventListener("hashchange", follow);
  viewer.addEventListener("change", lead);
  follow();
}

/**
 * Reads `4811`, and `4,811` as the page prints it, also in the wide forms of a Chinese keyboard.
 *
 * @param {string} text
 */
function wholeNumber(text) {
  const plain = text.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : undefined;
}
