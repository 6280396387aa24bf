/** @import * as Types from "./guesswork.js" */

/** @implements {Types.ReverseGame} */
export class ReverseGame {
  #bot;
  #state = "";

  text = "";
  /** @type {string[]} */ suggestions = [];
  /** @type {Types.Fact[]} */ facts = [];
  turn = 0;
  turns = 0;
  fitting = 0;
  finished = false;
  found = false;
  /** @type {Types.Thing | null} */ thing = null;
  /** @type {string | null} */ result = null;

  /**
   * @param {import("./bot.js").Bot} bot
   * @param {any} reply
   */
  constructor(bot, reply) {
    this.#bot = bot;
    this.#show(reply);
  }

  /** @param {string} text */
  ask(text) {
    return this.#play({ ask: text ?? null }).answer;
  }

  hint() {
    return this.#play("hint").suggestions[0] ?? null;
  }

  giveUp() {
    this.#play("give_up");
  }

  /** @param {number} turn */
  dispute(turn) {
    return this.#play({ dispute: turn ?? null }).facts[turn - 1].dispute;
  }

  save() {
    return this.#bot.call("save_reverse", this.#state);
  }

  /** @param {unknown} move */
  #play(move) {
    return this.#show(this.#bot.call("play_reverse", { state: this.#state, move }));
  }

  /** @param {any} reply */
  #show({ state, view }) {
    const { answer, ...shown } = view;
    this.#state = state;
    Object.assign(this, shown, { finished: view.thing !== null });
    return { answer, ...shown };
  }
}
