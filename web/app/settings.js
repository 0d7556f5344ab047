// The Replay screen's options: how an input is read and answered, and how large a random one is.

import { div, h } from "../common/dom.js";
import { folded, menu, numberField } from "./parts/controls.js";
import { t, words } from "./words.js";

/**
 * @typedef {import("./address.js").Game} Game
 * @typedef {typeof DEFAULTS} Settings
 */

export const DEFAULTS = {
  rules: /** @type {import("../../wasm/pkg/engine.js").Rules} */ ("uva"),
  judge: /** @type {import("../../wasm/pkg/engine.js").Judge} */ ("uva"),
  cards: 52,
  final: false,
  decks: 3,
  beads: 30,
  shots: 20,
  colors: 4,
};

/** The least and the most of each number. */
const RANGES = {
  cards: { min: 1, max: 52 },
  decks: { min: 1, max: 100_000 },
  beads: { min: 0, max: 1_000_000 },
  shots: { min: 0, max: 1_000_000 },
  colors: { min: 2, max: 26 },
};

/** @type {(game: Game, settings: Settings) => import("../../wasm/pkg/engine.js").ReadOptions} */
export const readOptions = (game, { rules, judge, cards }) => ({
  game,
  rules,
  judge,
  cards,
  language: words.language,
});

/**
 * @param {Game} game
 * @param {Settings} settings
 */
export const sizeOptions = (game, { decks, cards, beads, shots, colors }) =>
  game === "zuma" ? { game, beads, shots, colors } : { game, decks, cards };

/** @type {(rules: string, onChange: (rules: Settings["rules"]) => unknown) => HTMLElement} */
export const rulesMenu = (rules, onChange) =>
  menu(
    "rules",
    t("app.rules"),
    { uva: t("app.rules.uva"), classic: t("app.rules.classic") },
    rules,
    onChange,
  );

/**
 * The menu for the version of the problem: Zuma's two sizes, or Accordion's two judges.
 *
 * @param {Game} game
 * @param {Pick<Settings, "judge" | "final">} settings
 * @param {(change: Partial<Pick<Settings, "judge" | "final">>) => unknown} onChange
 */
export function versionMenu(game, { judge, final }, onChange) {
  if (game === "accordion") {
    const judges = { uva: t("app.judge.uva"), poj: t("app.judge.poj") };
    return menu("version", t("app.judge"), judges, judge, (judge) => onChange({ judge }));
  }
  const versions = { every: t("app.version.every"), final: t("app.version.final") };
  return menu("version", t("app.version"), versions, final ? "final" : "every", (version) =>
    onChange({ final: version === "final" }),
  );
}

/** @type {(strict: boolean, onChange: (change: { strict: boolean }) => unknown) => HTMLElement} */
export function strictMenu(strict, onChange) {
  const choices = { ignored: t("app.strict.ignored"), counted: t("app.strict.counted") };
  return menu("strict", t("app.strict"), choices, strict ? "counted" : "ignored", (it) =>
    onChange({ strict: it === "counted" }),
  );
}

/**
 * @param {Game} game
 * @param {{ data: Settings, change: (fields: Partial<Settings>) => void }} desk
 * @param {() => unknown} onChange Called after a change that alters the answer.
 */
export function settingsForm(game, desk, onChange) {
  /** @param {Partial<Settings>} change */
  const resize = (change) => desk.change(change);
  /** @param {Partial<Settings>} change */
  function alter(change) {
    desk.change(change);
    onChange();
  }
  /** @type {(name: keyof typeof RANGES, then?: typeof alter) => HTMLElement} */
  const number = (name, then = resize) =>
    numberField(name, t(`app.size.${name}`), { ...RANGES[name], value: desk.data[name] }, (it) =>
      then({ [name]: it }),
    );
  const rules = rulesMenu(desk.data.rules, (rules) => alter({ rules }));
  const isZuma = game === "zuma";
  const sizes = isZuma ? [number("beads"), number("shots"), number("colors")] : [number("decks")];
  const form = h(
    "form",
    { className: "stack", onsubmit: (event) => event.preventDefault() },
    versionMenu(game, desk.data, alter),
    ...(isZuma ? [] : [rules, number("cards", alter)]),
    h("fieldset", {}, h("legend", {}, t("app.size")), div("fields", ...sizes)),
  );
  return folded(t("app.options"), form);
}
