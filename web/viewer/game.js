// What the page needs from a game. This file has only types, so it is not embedded.
//
// A step takes one or more beats: a deal, a move, a shot and each link of a chain are one each.
// A moment of the replay is a step and a time within it, counted in beats.

/** @import { Phrase } from "./phrase.js" */

/**
 * @typedef {object} Game
 * @property {number} [number] Which deck of its file it is, in a game of decks.
 * @property {string} [title] Its name in the chooser.
 * @property {string} [note] A line to show above it.
 * @property {number} steps The last step.
 * @property {(step: number) => string} position As plain text.
 * @property {(step: number) => boolean} isAction Whether a step pops or moves something.
 * @property {(step: number) => number} chain The length of the chain that a step starts.
 * @property {(step: number) => number} beats
 * @property {(step: number, time: number) => number} pace The milliseconds that a beat takes.
 * @property {(step: number) => Phrase} label A few words for the list of steps.
 * @property {(step: number, time: number) => Phrase} caption What is happening, and why.
 * @property {(stage: HTMLElement) => Draw} stage Fills the stage, at the size that it has now.
 */

/**
 * Draws any moment, whatever it drew last. That is how a step can run backward.
 *
 * @callback Draw
 * @param {number} step
 * @param {number} time
 * @param {boolean} isStill Whether to show each beat as one still picture.
 * @returns {void}
 */

/**
 * @typedef {object} Show
 * @property {string} title
 * @property {string | null} name The input file's.
 * @property {string} facts
 * @property {string} rules In words, for the help.
 * @property {string} action What the jump button looks for.
 * @property {Game[]} games At least one.
 */

export {};
