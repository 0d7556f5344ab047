// What the viewer needs from a game. This file has only types.
//
// A step takes one or more beats: a deal, a move, a shot and each link of a chain are one each.
// A moment of the replay is a step and a time within it, counted in beats.

/** @import { Comparison } from "./against.js" */
/** @import { Player } from "./player.js" */
/** @import { Phrase, Words } from "../common/words.js" */

/**
 * One deck of Accordion, or the game of Zuma.
 *
 * @typedef {Steps & Recording} Game
 */

/**
 * @typedef {object} Recording What a trace or a saved game may add to its steps.
 * @property {boolean} isTimed Whether any step has a time.
 * @property {(step: number) => number | undefined} time In milliseconds. Times need not rise.
 * @property {unknown} meta Any JSON, or `undefined`.
 * @property {number} [savedAt] Where it stood when it was saved, if later steps had been undone.
 */

/**
 * @typedef {object} Steps
 * @property {number} [number] Which deck of its file it is.
 * @property {() => string} [title] Its name in the chooser.
 * @property {() => string} [note] How its moves were chosen.
 * @property {() => { label: string, line: string }} [answer] The line that sums it up.
 * @property {number} steps The last step.
 * @property {(step: number) => string} position As plain text.
 * @property {(step: number) => boolean} isAction Whether a step pops or moves something.
 * @property {(step: number) => number} chain The length of the chain that a step starts.
 * @property {(step: number) => number} chainEnd The last step of that chain.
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
 * @param {number} [top] Where the user has scrolled to. Without it, the view follows the action.
 * @returns {View | void} What part shows, if not all does.
 */

/**
 * @typedef {object} View
 * @property {number} top The pixels that are above the stage.
 * @property {number} most The greatest `top` that is of use.
 * @property {number} height The pixels that show.
 * @property {string} text The same in words.
 */

/**
 * A whole replay. Its functions speak the viewer's language of the moment.
 *
 * @typedef {object} Show
 * @property {"accordion" | "zuma"} kind
 * @property {string | null} name The input file's.
 * @property {Game[]} games At least one.
 * @property {(game: Game) => Terms} terms
 * @property {Comparison} [comparison]
 */

/**
 * The words that differ from game to game.
 *
 * @typedef {object} Terms
 * @property {string} title
 * @property {string} facts
 * @property {string} rules
 * @property {string} nextAction
 * @property {string} nextChain
 * @property {string} longestChain
 * @property {(n: number, step: number) => string} mark The name of a chain's mark on the slider.
 * @property {[keys: string[], does: string][]} keys For the help.
 */

/**
 * What every part of a viewer is made from.
 *
 * @typedef {{ player: Player, show: Show, words: Words, signal: AbortSignal }} Scene
 */

export {};
