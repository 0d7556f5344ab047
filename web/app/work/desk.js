// Keeps what a person typed or played on one screen, so that nothing is replaced without a way back.
//
// A *work* is an input with its options, an output to check, or a game. Each has its own key in
// storage, and a page writes only to keys that it made since it was loaded. So the first change to
// a work from another tab or an earlier visit makes a copy, and no two tabs can overwrite each other.
// Random, New game and the like start a new work, and leave the old one among the earlier ones.
//
//     knockon.play.zuma.3k1x9   a work: { time, isShared, data }
//     knockon.open.play.zuma    the key of the work that was last open. Each tab notes its own too
//     knockon.play.zuma         the only work of the first releases: its data alone
//
// A link's work is shown in place of the person's own, for as long as the address holds the link.

import { forgetLink } from "../address.js";
import { uniqueKey } from "./content.js";
import { sweepTexts } from "./files.js";
import { keysFrom, like, read, remove, tab, write } from "./storage.js";

/** How many works a screen keeps: of those that a person typed or played, and of the others. */
export const [MOST_WORKS, MOST_UNTOUCHED] = [50, 5];

/**
 * @template T
 * @typedef {object} Work
 * @property {string} key Empty until it is stored.
 * @property {number} time Of its last change, or 0 if that is not known.
 * @property {boolean} isShared Whether it came from a link.
 * @property {T} data
 */

/**
 * @template T
 * @typedef {object} Kind What a screen's works are like.
 * @property {string} name
 * @property {T} defaults
 * @property {(data: T) => string | undefined} summary `undefined` if nothing was typed or played.
 */

/** The keys that this page has made. */
const writable = new Set();
/** @type {Map<string, Desk<any>>} */
const desks = new Map();

/**
 * A screen's desk, which lasts while other screens are shown.
 *
 * @template {object} T
 * @param {Kind<T>} kind
 * @param {T} [shared] What the link in the address holds, if there is one.
 * @returns {Desk<T>}
 */
export function deskOf(kind, shared) {
  const desk = desks.get(kind.name) ?? new Desk(kind);
  desks.set(kind.name, desk);
  desk.visit(shared);
  return desk;
}

/**
 * Sends "change" whenever it has stored a work.
 *
 * @template {object} T
 */
export class Desk extends EventTarget {
  /** Whether the browser took the last change. */
  isKept = true;
  #kind;
  #own;
  /** @type {Work<T> | undefined} */
  #linked;
  /** The works that the latest replacements put away, the last one last. @type {Work<T>[]} */
  #replaced = [];
  #hasChangedSince = false;

  /** @param {Kind<T>} kind */
  constructor(kind) {
    super();
    this.#kind = kind;
    const keys = [tab.read(this.#pointer), read(this.#pointer), kind.name];
    this.#own = keys.map((key) => this.#load(key)).find(Boolean) ?? unstored(kind.defaults);
    tab.write(this.#pointer, this.#own.key);
  }

  /** @returns {Readonly<T>} */
  get data() {
    return this.#work.data;
  }

  /** Whether a link's work is shown. */
  get isLinked() {
    return this.#linked !== undefined;
  }

  /** The work that `undo` brings back: the one before the last replacement, if nothing came after. */
  get previous() {
    return this.#hasChangedSince ? undefined : this.#replaced.at(-1);
  }

  /** The same, but passing over those in which nothing was typed or played. */
  get displaced() {
    return this.previous && this.#replaced.findLast(({ data }) => this.#kind.summary(data));
  }

  /** @param {T} [shared] */
  visit(shared) {
    // What was done with a link's work belongs to that entry of the browser's history.
    const resumed = this.#load(history.state?.work);
    this.#linked = shared && (resumed ?? { ...unstored(shared), isShared: true });
    if (shared) this.#hasChangedSince = true;
  }

  /** @param {Partial<T>} fields */
  change(fields) {
    this.#work.data = { ...this.data, ...fields };
    this.#hasChangedSince = true;
    this.#store();
  }

  /** Starts a new work, which is the current one but for these fields. @param {Partial<T>} fields */
  replace(fields) {
    const data = { ...this.data, ...fields };
    if (this.#hasChangedSince) this.#replaced = [];
    this.#replaced.push(this.#own);
    this.#hasChangedSince = false;
    this.#leaveLink();
    this.#own = unstored(data);
    this.#store();
  }

  /** Goes back to an earlier work. @param {Work<T>} work */
  open(work) {
    this.#replaced.length = Math.max(0, this.#replaced.indexOf(work));
    this.#leaveLink();
    this.#own = work;
    if (this.#load(work.key)) this.#point();
    else this.#store();
  }

  /** Drops the current work, whose text has moved elsewhere, and shows the one before it. */
  withdraw() {
    if (this.#linked) return this.#leaveLink();
    const { key } = this.#own;
    const before = this.#replaced.at(-1);
    if (before && writable.has(key)) remove(key);
    this.open(before ?? unstored(this.#kind.defaults));
  }

  /** The other works in which something was typed or played, the latest first. */
  earlier() {
    const others = this.#all().filter(({ key }) => key !== this.#work.key);
    return others.flatMap((work) => {
      const summary = this.#kind.summary(work.data);
      return summary === undefined ? [] : [{ work, summary }];
    });
  }

  /** @param {Work<T>} work */
  discard(work) {
    remove(work.key);
    this.#replaced = this.#replaced.filter(({ key }) => key !== work.key);
    sweepTexts();
    // There may be room now for a change that was refused.
    if (!this.isKept) this.#store();
    this.dispatchEvent(new Event("change"));
  }

  get #work() {
    return this.#linked ?? this.#own;
  }

  get #pointer() {
    return `open.${this.#kind.name}`;
  }

  /** @type {(key: unknown) => Work<T> | undefined} */
  #load(key) {
    const { name, defaults } = this.#kind;
    if (typeof key !== "string" || !key.startsWith(name)) return undefined;
    const found = read(key);
    if (!found) return undefined;
    if (key === name) return { ...unstored(like(defaults, found)), key };
    return { ...like(unstored({}), found), key, data: { ...defaults, ...found.data } };
  }

  #all() {
    const works = keysFrom(this.#kind.name).flatMap((key) => this.#load(key) ?? []);
    return works.sort((a, b) => b.time - a.time);
  }

  #store() {
    const work = this.#work;
    if (!writable.has(work.key)) {
      this.#makeRoom();
      writable.add((work.key = `${this.#kind.name}.${uniqueKey()}`));
      if (this.#linked) history.replaceState({ work: work.key }, "");
      else this.#point();
    }
    work.time = Date.now();
    const { key, ...stored } = work;
    this.isKept = write(key, stored);
    this.dispatchEvent(new Event("change"));
  }

  #point() {
    tab.write(this.#pointer, this.#own.key);
    write(this.#pointer, this.#own.key);
  }

  #leaveLink() {
    if (this.#linked) forgetLink();
    this.#linked = undefined;
  }

  #makeRoom() {
    let [touched, untouched] = [0, 0];
    const spare = this.#all().filter(({ data }) =>
      this.#kind.summary(data) === undefined
        ? ++untouched > MOST_UNTOUCHED
        : ++touched > MOST_WORKS,
    );
    for (const { key } of spare) if (key !== this.#own.key) remove(key);
    if (spare.length > 0) sweepTexts();
  }
}

/** @type {<T>(data: T) => Work<T>} */
const unstored = (data) => ({ key: "", time: 0, isShared: false, data });
