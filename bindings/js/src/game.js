/** @import * as Types from "./guesswork.js" */

/** @implements {Types.Game} */
export class Game {
  #bot;
  #state = "";

  /** @type {string | null} */ question = null;
  text = "";
  /** @type {Types.Choice[]} */ choices = [];
  /** @type {Types.Thing | null} */ guess = null;
  turn = 0;
  turns = 0;
  progress = 0;
  /** @type {Types.Candidate[]} */ candidates = [];
  /** @type {Types.Step[]} */ history = [];
  finished = false;
  won = false;
  canPlayOn = false;
  /** @type {Types.Lesson | null} */ lesson = null;

  /**
   * @param {import("./bot.js").Bot} bot
   * @param {any} reply
   */
  constructor(bot, reply) {
    this.#bot = bot;
    this.#show(reply);
  }

  /** @param {Types.Given} answer */
  answer(answer) {
    this.#play({ answer: answer ?? null });
  }

  back() {
    this.#play("back");
  }

  playOn() {
    this.#play("play_on");
  }

  /** @param {string} name */
  teach(name) {
    return this.#play({ teach: name ?? null }).lesson;
  }

  /**
   * @param {string} question
   * @param {Types.Given} answer
   */
  distinguish(question, answer) {
    return this.#play({ distinguish: { question, answer } }).lesson;
  }

  save() {
    return this.#bot.call("save_game", this.#state);
  }

  /** @param {unknown} move */
  #play(move) {
    return this.#show(this.#bot.call("play", { state: this.#state, move }));
  }

  /** @param {any} reply */
  #show({ state, view: { can_play_on: canPlayOn, ...view } }) {
    this.#state = state;
    Object.assign(this, view, { canPlayOn, finished: view.question === null });
    return view;
  }
}
