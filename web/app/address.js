// The page's address. `#zuma/play` names a screen, and a link to share adds a game and its step:
//
//     #zuma/replay?step=4&data=eJyrVipJrShRslJy…
//
// `data` is JSON, deflated, in base64url. Deflate's checksum shows a link that was cut or changed.
// A browser sends nothing that follows the `#` to a server.

import { unpack } from "./unpack.js";

export const GAMES = /** @type {const} */ (["zuma", "accordion"]);
export const SCREENS = /** @type {const} */ (["replay", "mistake", "play"]);

/** The longest `data`. Chat programs cut longer links. */
const MAX_LINK = 4000;
/** The most bytes that `data` may unpack to. */
const MAX_JSON = 100_000;

/**
 * @typedef {typeof GAMES[number]} Game
 * @typedef {{ game: Game, screen: typeof SCREENS[number] }} Place
 * @typedef {{ data: unknown, step: number, deck?: number }} Shared
 *
 * @typedef {object} Visit What a screen is made from.
 * @property {Game} game
 * @property {Place["screen"]} screen
 * @property {() => void} redraw Makes the screen anew.
 * @property {Shared} [shared] What the link holds, if the screen was opened by one.
 * @property {AbortSignal} signal Aborted when the screen goes.
 */

/**
 * @param {string} hash
 * @returns {Place | undefined}
 */
export function placeOf(hash) {
  const [path] = hash.split("?");
  const places = GAMES.flatMap((game) => SCREENS.map((screen) => ({ game, screen })));
  return places.find(({ game, screen }) => path === `#${game}/${screen}`);
}

/**
 * The page's address with a game in it, or `undefined` if the game is too large for that.
 *
 * @param {Place} place
 * @param {Shared} shared
 */
export async function writeLink({ game, screen }, { data, step, deck }) {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size > MAX_JSON) return undefined;
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > MAX_LINK) return undefined;
  const query = `${deck ? `deck=${deck}&` : ""}step=${step}&data=${text}`;
  return new URL(`#${game}/${screen}?${query}`, location.href).href;
}

/**
 * What a link holds, or `undefined` if the address only names a screen.
 *
 * @param {string} hash
 * @returns {Promise<Shared | "damaged" | undefined>}
 */
export async function readLink(hash) {
  if (!hash.includes("?")) return undefined;
  const { data = "", step, deck } = Object.fromEntries(new URLSearchParams(hash.split("?")[1]));
  if (data.length > MAX_LINK || ![step, deck ?? "1"].every((it) => /^\d{1,9}$/.test(it))) {
    return "damaged";
  }
  try {
    const json = await unpack(data.replaceAll("-", "+").replaceAll("_", "/"));
    if (json.byteLength > MAX_JSON) return "damaged";
    const parsed = JSON.parse(new TextDecoder().decode(json));
    return { data: parsed, step: Number(step), deck: deck ? Number(deck) : undefined };
  } catch {
    return "damaged";
  }
}

/** Takes the game out of the address, which then names only the screen. */
export function forgetLink() {
  if (location.hash.includes("?")) history.replaceState(null, "", location.hash.split("?")[0]);
}

/**
 * The part from `#` on, if a text is a link to share, from any copy of the page.
 *
 * @param {string} text
 */
export function linkIn(text) {
  const hash = /^\s*(?:file|https?):[^#\s]*(#\S+\?\S+)\s*$/.exec(text)?.[1];
  return hash && placeOf(hash) ? hash : undefined;
}
