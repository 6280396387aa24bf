// Calls the WebAssembly module of `bindings/wasm`, in a browser or in Node.

/**
 * @typedef {{ kind: "page", address: string, ok: boolean, text: string }
 *   | { kind: "download", name: string, text: string }
 *   | { kind: "game", text: string }} Reply
 */

/** @typedef {Record<string, (length?: number) => number> & { memory: WebAssembly.Memory }} Exports */

/**
 * The bytes that an exported game holds as text; see `base85.rs`.
 * @param {string} text
 */
export function fromBase85(text) {
  const groups = Math.ceil(text.length / 5);
  const letters = new TextEncoder().encode(text.replaceAll("~", "<").padEnd(5 * groups, "u"));
  const bytes = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) number = number * 85 + letters[at] - 33;
    bytes.setUint32(4 * group, number);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}

/**
 * Compiles the module. A dependency of the workbook reader declares imports, and none is called.
 * @param {BufferSource} code
 */
export async function instantiate(code) {
  const compiled = await WebAssembly.compile(code);
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    imports[module] ??= {};
    imports[module][name] = () => {
      throw new WebAssembly.RuntimeError(`the module called ${name}`);
    };
  }
  return WebAssembly.instantiate(compiled, imports);
}

/**
 * A function that calls the module's functions by name, and gives their replies.
 * @param {WebAssembly.Instance} instance
 * @returns {(name: string, ...values: (string | Uint8Array)[]) => string}
 */
export function caller(instance) {
  const exports = /** @type {Exports} */ (instance.exports);
  const { memory, argument, reply_start, reply_length } = exports;
  // A view is made anew each time, since a memory that grows leaves its buffer behind.
  const view = (/** @type {number} */ start, /** @type {number} */ length) =>
    new Uint8Array(memory.buffer, start >>> 0, length);
  return (name, ...values) => {
    for (const value of values) {
      const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
      view(argument(bytes.length), bytes.length).set(bytes);
    }
    const isDone = exports[name]();
    const reply = new TextDecoder().decode(view(reply_start(), reply_length()));
    if (!isDone) throw new Error(reply);
    return reply;
  };
}

/** The time, as `set_time` takes it. */
export const now = () => new Date().toISOString().replace(/\.\d+/, "");

/** One game, with its lessons in memory. */
export class Game {
  #call;

  /**
   * @param {WebAssembly.Instance} instance
   * @param {Uint8Array} bundle the game's knowledge
   * @param {Uint8Array} module the module, compressed, for the games that this one makes
   */
  constructor(instance, bundle, module = new Uint8Array()) {
    this.#call = caller(instance);
    this.#call("open", bundle, module);
  }

  /**
   * Answers a JSON request.
   * @param {string} request
   */
  request(request) {
    this.#call("set_time", now());
    return this.#call("request", request);
  }

  /**
   * Answers a request for a page.
   * @param {string} address a path with its query
   * @param {[string, string | Uint8Array][] | null} form what is posted
   * @returns {Reply}
   */
  page(address, form) {
    this.#call("set_time", now());
    const random = [...crypto.getRandomValues(new Uint8Array(32))];
    const visit = JSON.stringify({ address, names: form?.map(([name]) => name), random });
    return JSON.parse(this.#call("page", visit, ...(form ?? []).map(([, value]) => value)));
  }

  /** The lessons, as text. */
  save() {
    return this.#call("save");
  }

  /**
   * Takes saved lessons in place of the present ones.
   * @param {string} saved
   */
  restore(saved) {
    this.#call("restore", saved);
  }

  /** Has the code of a move compiled, before a player waits for it. */
  prepare() {
    this.#call("prepare");
  }
}
