// `#step=N` and `#deck=D&step=N`: the replay follows the address, and the address the replay.

/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */

/** The milliseconds between changes of address. Browsers refuse more than about ten a second. */
const ADDRESS_INTERVAL = 125;

/**
 * @param {Player} player
 * @param {Game[]} games
 * @param {(deck: string) => void} onMissing Told of a deck that the page does not have.
 */
export function bindAddress(player, games, onMissing) {
  /** @type {number | undefined} */
  let timer;
  let written = location.hash;

  function follow() {
    written = location.hash;
    const fields = new URLSearchParams(written.slice(1));
    const [deck, step] = [fields.get("deck"), fields.get("step")].map(wholeNumber);
    const game = games.find(({ number }) => !number || deck === undefined || number === deck);
    player.seek(game ? (step ?? 0) : 0, game ?? games[0]);
    if (!game) onMissing(`${fields.get("deck")}`);
  }

  function lead() {
    const deck = games.length > 1 ? `deck=${player.game.number}&` : "";
    const hash = `#${deck}step=${player.step}`;
    // An address that we did not write is the user's, and its event is on the way.
    if (timer !== undefined || location.hash !== written || hash === written) return;
    history.replaceState(null, "", (written = hash));
    timer = setTimeout(() => {
      timer = undefined;
      lead();
    }, ADDRESS_INTERVAL);
  }

  addEventListener("hashchange", follow);
  player.addEventListener("change", lead);
  follow();
}

/** @param {string | null} text */
const wholeNumber = (text) => (text && /^\d+$/.test(text) ? Number(text) : undefined);
