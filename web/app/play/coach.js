// The solver's help in a game: a hint, whether it can be won, a way back, and playing it out.

import { h } from "../../common/dom.js";
import { cardSign } from "../../viewer/accordion/words.js";
import { button } from "../parts/controls.js";
import { failure, notice } from "../parts/notice.js";
import { t, words } from "../words.js";

/** @typedef {import("./screen.js").Board} Board */

/** Playing a win out takes about this long, in milliseconds, within these times for each move. */
const PLAY_OUT = { total: 10_000, quickest: 70, slowest: 700 };

/** A card as the engine writes it. */
const CARD = /\b[2-9TJQKA][CDHS]\b/g;

export class Coach {
  #screen;
  /** The timer for the next move of a win that is being played out. */
  #timer = 0;

  /**
   * @param {object} screen
   * @param {import("../address.js").Game} screen.game
   * @param {import("../parts/activity.js").Activity} screen.activity
   * @param {(...children: import("../../common/dom.js").Child[]) => void} screen.say
   * @param {(step: number) => void} screen.seek
   */
  constructor(screen) {
    this.#screen = screen;
  }

  /** Stops searching, and stops playing a win out. */
  stop() {
    clearTimeout(this.#timer);
    this.#screen.activity.cancel();
  }

  /** @param {Board} board */
  async hint(board) {
    const moves = await this.#win(board);
    if (moves) this.#screen.say(board.hint(moves[0]));
  }

  /** @param {Board} board */
  async ask(board) {
    const moves = await this.#win(board);
    const key = `app.play.winnable.${this.#screen.game}`;
    if (moves) this.#screen.say(notice("good", t(key, { n: moves.length })));
  }

  /** @param {Board} board */
  async finish(board) {
    const moves = await this.#win(board);
    if (!moves) return;
    const { total, quickest, slowest } = PLAY_OUT;
    const pause = Math.max(quickest, Math.min(slowest, total / moves.length));
    const halt = button("halt", t("app.stop"), () => {
      this.stop();
      this.#screen.say(t("app.stopped"));
    });
    const status = notice("note", t("app.play.finishing"), halt);
    this.#screen.say(status);
    /** @param {number} index */
    const play = (index) => {
      const isLast = index + 1 === moves.length;
      const moving = board.play(moves[index], "solver");
      if (!isLast) this.#timer = window.setTimeout(play, moving + pause, index + 1);
    };
    play(0);
  }

  /**
   * A button that takes a lost game back to where it could be won.
   *
   * @param {Board} board
   */
  rescuer(board) {
    const rescue = async () => {
      const request = { ...this.#position(board), first: board.firstStep };
      const step = await this.#screen.activity
        .run(t("app.play.searching"), "lastWinnable", request)
        .catch((error) => this.#screen.say(...failure(error)));
      if (step === undefined) return;
      this.#screen.seek(step);
      board.focus();
    };
    return board.game.step > board.firstStep && button("rescue", t("app.play.rescue"), rescue);
  }

  /** @param {Board} board */
  #position({ game }) {
    return {
      game: this.#screen.game,
      saved: game.save(),
      step: game.step,
      language: words.language,
    };
  }

  /**
   * The moves of a win. If none is found, it says why.
   *
   * @param {Board} board
   * @returns {Promise<any[] | undefined>} Of the kind that the board plays.
   */
  async #win(board) {
    const { activity, say } = this.#screen;
    this.stop();
    try {
      const found = await activity.run(t("app.play.searching"), "solve", this.#position(board));
      if (found?.result === "won") return found.moves;
      if (found?.result === "unknown") say(notice("warning", t("app.play.unknown")));
      if (found?.result === "lost") {
        const reasons = found.reasons.map((reason) => h("p", {}, reason.replace(CARD, cardSign)));
        say(
          notice("warning", h("strong", {}, t("app.play.lost")), ...reasons, this.rescuer(board)),
        );
      }
    } catch (error) {
      say(...failure(error));
    }
    return undefined;
  }
}
