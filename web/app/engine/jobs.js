// What the worker does. Each job takes a request, and a function that reports progress.

import * as engine from "../../../wasm/pkg/engine.js";

/**
 * @typedef {(progress: engine.Progress) => void} Report
 * @typedef {string | Blob | undefined} Text A long one is a blob, unless the browser has lost it.
 * @typedef {{ game: engine.Game, saved: string, step: number, language: string }} Position
 */

const CLASSES = { accordion: engine.Accordion, zuma: engine.Zuma };

/** @param {Text} text */
async function read(text) {
  if (text === undefined) throw Object.assign(new Error(), { code: "not-kept" });
  return typeof text === "string" ? text : new Uint8Array(await text.arrayBuffer());
}

/** Does nothing, which shows that the worker runs. */
export const ready = () => {};

/**
 * The judge's output. If the input is the other game's, that game's name.
 *
 * @param {{ input: Text, options: engine.AnswerOptions }} request
 * @param {Report} onProgress
 */
export async function answer({ input, options }, onProgress) {
  const text = await read(input);
  try {
    return engine.answer(text, { ...options, onProgress });
  } catch (error) {
    const game = engine.gameOf(text);
    if (game && game !== options.game) return game;
    throw error;
  }
}

/**
 * @param {{ input: Text, options: engine.ReplayOptions }} request
 * @param {Report} onProgress
 */
export const replay = async ({ input, options }, onProgress) =>
  engine.replay(await read(input), { ...options, onProgress });

/** @param {engine.GenerateOptions} options */
export const generate = (options) => engine.generate(options);

/** @param {{ input: Text, output: Text, options: engine.TaskOptions }} request */
export async function compare({ input, output, options }) {
  const text = await read(input);
  return engine.compare(
    typeof text === "string" ? text : engine.decode(text),
    await read(output),
    options,
  );
}

/**
 * A new game that can be won, saved.
 *
 * @param {{ game: engine.Game, seed: number, size: number, rules: engine.Rules }} request
 */
export const puzzle = ({ game, seed, size, rules }) =>
  game === "zuma"
    ? engine.Zuma.puzzle({ seed, beads: size }).save()
    : engine.Accordion.puzzle({ seed, cards: size, rules }).save();

/**
 * @param {Position} position
 * @param {Report} onProgress
 */
export function solve({ game, saved, step, language }, onProgress) {
  const played = CLASSES[game].load(saved);
  played.seek(step);
  return played.solve({ language, onProgress });
}

/**
 * The latest step, from `first` up to the position's, from which a win is found.
 *
 * @param {Position & { first: number }} position
 * @param {Report} onProgress
 */
export function lastWinnable({ first, ...position }, onProgress) {
  // No move makes a lost game winnable again, so halving finds the step.
  let [won, lost] = [first, position.step];
  while (lost - won > 1) {
    const step = Math.floor((won + lost) / 2);
    if (solve({ ...position, step }, onProgress).result === "won") won = step;
    else lost = step;
  }
  return won;
}
