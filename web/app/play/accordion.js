// The Accordion board: every card face up, each pile a button. The engine says what may move.

import { face } from "../../viewer/accordion/faces.js";
import { cardName } from "../../viewer/accordion/words.js";
import { div, fill, h } from "../../common/dom.js";
import { t, words } from "../words.js";
import { once, rove, slide, walk } from "./motion.js";

/** @typedef {import("../../../wasm/pkg/engine.js").Move} Move */

export class Table {
  element = h("div", { id: "board", className: "table", role: "group" });
  #listener;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {string[][]} The piles as they are drawn. */
  #piles = [];
  /** @type {number | undefined} The pile whose card is picked up, to choose between two moves. */
  #held;
  /** @type {Move | undefined} The move that a hint shows. Its card makes it, as its target does. */
  #hinted;

  /**
   * @param {import("../../../wasm/pkg/engine.js").Accordion} game With every card dealt first.
   * @param {import("./screen.js").Listener} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    game.seek(0);
    /** The step at which play starts. */
    this.firstStep = game.undealt.length;
    game.seek(this.firstStep);
    if (game.undealt.length > 0) throw new RangeError("the cards are not all dealt");
    this.element.ariaLabel = t("app.play.table");
    this.element.classList.toggle("crowded", this.firstStep > 26);
    this.element.onkeydown = (event) => this.#key(event);
  }

  get isStuck() {
    return this.game.moves.length === 0;
  }

  focus(pile = this.#buttons.findIndex((button) => button.tabIndex === 0)) {
    rove(this.#buttons, pile).focus({ preventScroll: true });
  }

  draw() {
    const places = this.#buttons.map((button) => button.getBoundingClientRect());
    const before = new Map(this.#piles.flatMap((pile, i) => pile.map((it) => [it, places[i]])));
    const stop = this.#buttons.findIndex((button) => button.tabIndex === 0);
    const { piles, moves } = this.game;
    this.#piles = piles;
    this.#held = this.#hinted = undefined;
    for (const spare of this.#buttons.splice(piles.length)) spare.remove();
    while (this.#buttons.length < piles.length) this.#addButton();

    const isSmall = matchMedia("(max-width: 40rem)").matches;
    const cards = piles.flatMap((pile, index) => {
      const canMove = moves.some(({ from }) => from === index);
      // The card under the top one shows while the top one slides onto it.
      const shown = pile.slice(-2).map((card) => ({ card, it: div("card", face(card, isSmall)) }));
      const height = pile.length > 1 && h("span", { className: "height" }, `${pile.length}`);
      const drawing = h("span", { ariaHidden: "true" }, ...shown.map(({ it }) => it), height);
      const button = this.#buttons[index];
      button.className = canMove ? "pile movable" : "pile";
      const name = t(canMove ? "app.play.pile.movable" : "app.play.pile", {
        card: this.#name(index),
        cards: t("count.cards", { n: pile.length }),
      });
      fill(button, drawing, h("span", { className: "unseen" }, name));
      return shown;
    });
    rove(this.#buttons, stop);
    slide(cards.map(({ card, it }) => [it, before.get(card)]));
  }

  /**
   * @param {Move} move
   * @param {import("./screen.js").Mover} mover
   * @returns {number} How long to wait for its animation, beyond the usual pause.
   */
  play(move, mover = "player") {
    const names = { card: this.#name(move.from), onto: this.#name(move.to) };
    const hadFocus = this.element.contains(document.activeElement);
    this.game.play(move);
    this.draw();
    if (hadFocus) this.focus(move.to);
    const left = t("count.piles", { n: this.#piles.length });
    this.#listener.moved(t("app.play.moved", { ...names, left }), mover);
    return 0;
  }

  /**
   * Shows a move without making it, and gives it in words.
   *
   * @param {Move} move
   */
  hint(move) {
    this.#hold(move.from, [move]);
    this.#hinted = move;
    this.#buttons[move.to].scrollIntoView({ block: "nearest" });
    this.focus(move.to);
    return t("app.play.hint.accordion", { card: this.#name(move.from), onto: this.#name(move.to) });
  }

  /** @param {number} pile */
  #name(pile) {
    return cardName(words, this.#piles[pile].at(-1) ?? "");
  }

  /** @param {number} pile */
  #movesOf(pile) {
    return this.game.moves.filter(({ from }) => from === pile);
  }

  #addButton() {
    const pile = this.#buttons.length;
    /** @param {Move[]} moves */
    const preview = (moves) => this.#held === undefined && this.#aim(moves);
    const button = h("button", {
      tabIndex: -1,
      onclick: once(() => this.#choose(pile)),
      onpointerenter: (event) => event.pointerType === "mouse" && preview(this.#movesOf(pile)),
      onpointerleave: () => preview([]),
    });
    this.#buttons.push(button);
    this.element.append(button);
  }

  /** Marks the piles on which these moves land. @param {Move[]} moves */
  #aim(moves) {
    this.#buttons.forEach((button, pile) => {
      const isTarget = moves.some(({ to }) => to === pile);
      button.classList.toggle("target", isTarget);
    });
  }

  /**
   * @param {number | undefined} pile
   * @param {Move[]} moves
   */
  #hold(pile, moves) {
    this.#held = pile;
    this.#hinted = undefined;
    this.#buttons.forEach((button, index) => button.classList.toggle("held", index === pile));
    this.#aim(moves);
  }

  /** @param {number} pile */
  #choose(pile) {
    rove(this.#buttons, pile);
    if (pile === this.#hinted?.from) return this.play(this.#hinted);
    const held = this.#held;
    const landing = held !== undefined && this.#movesOf(held).find(({ to }) => to === pile);
    if (landing) return this.play(landing);

    const moves = this.#movesOf(pile);
    const card = this.#name(pile);
    if (moves.length === 1) return this.play(moves[0]);
    if (moves.length === 0 || pile === held) {
      this.#hold(undefined, []);
      if (this.isStuck) return;
      return this.#listener.say(
        t(moves.length ? "app.play.start.accordion" : "app.play.cannot", { card }),
      );
    }
    this.#hold(pile, moves);
    const [far, near] = moves.map(({ to }) => this.#name(to));
    return this.#listener.say(t("app.play.which", { card, far, near }));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    walk(event, this.#buttons);
    const pile = this.#buttons.findIndex((button) => button === event.target);
    if (event.key === "Escape") this.#hold(undefined, []);
    const move = this.#movesOf(pile).find(({ from, to }) => `${from - to}` === event.key);
    if (move && !event.ctrlKey && !event.altKey && !event.metaKey) this.play(move);
  }
}
