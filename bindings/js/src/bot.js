// JSON to the WebAssembly module and back, with its errors as exceptions.

import { caller, instantiate, now } from "../built/module.mjs";
import { moduleCode, packBundle } from "./files.js";

export class GuessworkError extends Error {
  name = "GuessworkError";

  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** One instance of the module, with its knowledge and lessons. */
export class Bot {
  #module;
  /** The second that the module was last told. */
  #second = 0;

  /** @param {ReturnType<typeof caller>} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {import("./guesswork.js").EngineOptions} options */
  static async open({ sheet, ...settings }) {
    const [code, source] = await Promise.all([moduleCode(), bytesOf(sheet) ?? packBundle()]);
    const module = caller(await instantiate(code));
    try {
      module(sheet == null ? "bot_of_bundle" : "bot_of_sheet", json(settings), source);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) throw error;
      throw new GuessworkError(error.message, "bad_request");
    }
    return new Bot(module);
  }

  /** @param {object} request */
  request(request) {
    return this.#send("bot_request", request);
  }

  /**
   * @param {string} name
   * @param {unknown} argument
   */
  call(name, argument = null) {
    return this.#send("bot_call", { [name]: argument });
  }

  /**
   * @param {string} entry
   * @param {object} value
   */
  #send(entry, value) {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#second) this.#module("set_time", now());
    this.#second = second;
    const reply = JSON.parse(this.#module(entry, json(value)));
    if (reply?.error !== undefined) throw new GuessworkError(reply.error, reply.code);
    return reply;
  }
}

/** @param {unknown} sheet */
function bytesOf(sheet) {
  if (sheet == null || typeof sheet === "string" || sheet instanceof Uint8Array) return sheet;
  if (sheet instanceof ArrayBuffer) return new Uint8Array(sheet);
  throw new TypeError("a sheet is a string, a Uint8Array or an ArrayBuffer");
}

/**
 * The engine takes a BigInt as a string of digits. Looking for one is slow, and seldom needed.
 * @param {unknown} value
 */
function json(value) {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
  }
}
