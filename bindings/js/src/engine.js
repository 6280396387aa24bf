import { Bot } from "./bot.js";
import { Game } from "./game.js";
import { ReverseGame } from "./reverse.js";

/** @import * as Types from "./guesswork.js" */

/** @implements {Types.Engine} */
export class Engine {
  #bot;

  /** @param {Bot} bot */
  constructor(bot) {
    if (!(bot instanceof Bot)) throw new TypeError("make an engine with `await Engine.create()`");
    this.#bot = bot;
  }

  /** @param {Types.EngineOptions} options */
  static async create(options = {}) {
    if (typeof options !== "object" || options instanceof Uint8Array)
      throw new TypeError("give options, such as { sheet }");
    return new Engine(await Bot.open(options));
  }

  get themes() {
    return this.#bot.call("about").themes;
  }

  get language() {
    return this.#bot.call("about").language;
  }

  get notes() {
    return this.#bot.call("about").notes;
  }

  /** @param {Types.GameOptions | string} [options] */
  start(options) {
    return new Game(this.#bot, this.#bot.call("start", starting(options)));
  }

  /** @param {string} string */
  resume(string) {
    return new Game(this.#bot, this.#bot.call("resume", string));
  }

  /** @param {Types.ReverseOptions | string} [options] */
  reverse(options) {
    return new ReverseGame(this.#bot, this.#bot.call("start_reverse", starting(options)));
  }

  /** @param {string} string */
  resumeReverse(string) {
    return new ReverseGame(this.#bot, this.#bot.call("resume_reverse", string));
  }

  /** @param {object} request */
  request(request) {
    return this.#bot.request(request);
  }

  /** @param {{ pending?: boolean, last?: number }} which */
  lessons(which = {}) {
    return this.#bot.call("lessons", { ...which, pending: which.pending ?? false });
  }

  /** @param {number[]} ids */
  approve(...ids) {
    this.#bot.call("approve", ids);
  }

  /** @param {number[]} ids */
  reject(...ids) {
    this.#bot.call("reject", ids);
  }

  /** @param {number[]} ids */
  revert(...ids) {
    this.#bot.call("revert", ids);
  }

  save() {
    return this.#bot.call("save");
  }
}

/** @param {object | string} [options] */
function starting(options) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const random = (high % 2 ** 16) * 2 ** 32 + low;
  return { ...(typeof options === "string" ? { theme: options } : options), random };
}
