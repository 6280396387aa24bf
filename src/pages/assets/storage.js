// Keeps an exported game's lessons in IndexedDB. A request reads them, plays and writes them in
// one transaction, so tabs take turns and none undoes another's.

/** @typedef {import("./module.mjs").Game} Learner */

const STORE = "lessons";

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("guesswork", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

export class Lessons {
  /** What the game last restored or saved. @type {string | undefined} */
  held;
  /** Null once storage has failed: from then on it would only take lessons away. */
  #database;
  #key;
  #onUnkept;

  /**
   * @param {string | null} key what tells this game from others, or null to store nothing
   * @param {() => void} onUnkept
   */
  constructor(key, onUnkept) {
    this.#key = key ?? "";
    this.#onUnkept = onUnkept;
    this.#database = key === null ? null : openDatabase().catch(() => null);
  }

  /**
   * Runs `work` on a game that has every stored lesson, and stores what it teaches.
   * @template T
   * @param {Learner} game
   * @param {boolean} mayTeach
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async around(game, mayTeach, work) {
    /** @type {{ value: T } | { error: unknown } | undefined} */
    let outcome;
    const play = () => {
      try {
        const value = work();
        if (mayTeach) this.held = game.save();
        return { value };
      } catch (error) {
        return { error };
      }
    };
    try {
      await this.#update(mayTeach, (stored) => {
        if (stored !== undefined && stored !== this.held) game.restore(stored);
        this.held = stored ?? this.held;
        outcome = play();
        return mayTeach && this.held !== stored ? this.held : undefined;
      });
    } catch {
      this.#database = null;
      this.#onUnkept();
    }
    outcome ??= play();
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  }

  /**
   * @param {boolean} mayWrite
   * @param {(stored: string | undefined) => string | undefined} change gives what to store, if any
   */
  async #update(mayWrite, change) {
    const database = await this.#database;
    if (!database) throw new Error("there is no storage");
    const transaction = database.transaction(STORE, mayWrite ? "readwrite" : "readonly");
    const store = transaction.objectStore(STORE);
    const reading = store.get(this.#key);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      reading.onsuccess = () => {
        try {
          const changed = change(reading.result);
          if (changed !== undefined) store.put(changed, this.#key);
        } catch {
          transaction.abort();
        }
      };
    });
  }
}
