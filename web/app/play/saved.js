// What is kept of a game, and what can be said of it without laying it out.

import { Accordion, Zuma } from "../../../wasm/pkg/engine.js";
import { DEFAULTS } from "../settings.js";
import { t } from "../words.js";

/** @typedef {import("../address.js").Game} Game */

/** The cards or beads of each level. @type {Record<Game, Record<string, number>>} */
export const SIZES = {
  accordion: { easy: 12, medium: 26, hard: 52 },
  zuma: { easy: 8, medium: 14, hard: 20 },
};

export const NO_GAME = {
  /** The level and the rules are those of the next game. */
  level: "easy",
  rules: DEFAULTS.rules,
  saved: "",
  step: 0,
  /** Who made the last move, if that is known. */
  mover: /** @type {"" | "player" | "solver"} */ (""),
};

/**
 * A saved game's size, level, rules and number of moves, or `undefined` if the text is not one.
 *
 * @param {Game} game
 * @param {string} saved
 */
export function factsOf(game, saved) {
  try {
    const played = game === "zuma" ? Zuma.load(saved) : Accordion.load(saved);
    played.seek(0);
    const isZuma = played instanceof Zuma;
    const size = isZuma ? played.track.length : played.undealt.length;
    const rules = isZuma ? undefined : played.rules;
    const moves = played.steps - (isZuma ? 0 : size);
    played.free();
    const level = Object.keys(SIZES[game]).find((level) => SIZES[game][level] === size);
    return { size, level, rules, moves };
  } catch {
    return undefined;
  }
}

/**
 * "Easy: 12 cards", or only the size if it is no level's.
 *
 * @param {Game} game
 * @param {{ size: number, level?: string }} facts
 */
export function levelName(game, { size: n, level }) {
  const size = t(game === "zuma" ? "count.beads" : "count.cards", { n });
  return level ? t(`app.level.${level}`, { size }) : size;
}

/** "Easy: 12 cards · UVa rules". @type {(game: Game, saved: string) => string} */
export function titleOf(game, saved) {
  const facts = factsOf(game, saved);
  if (!facts) return "";
  const rules = facts.rules ? [t(`viewer.accordion.${facts.rules}`)] : [];
  return [levelName(game, facts), ...rules].join(" · ");
}

/** @type {(game: Game) => import("../work/desk.js").Kind<typeof NO_GAME>} */
export const kindOf = (game) => ({
  name: `play.${game}`,
  defaults: NO_GAME,
  summary({ saved }) {
    const n = factsOf(game, saved)?.moves;
    return n ? `${titleOf(game, saved)} · ${t(`app.play.moves.${game}`, { n })}` : undefined;
  },
});
