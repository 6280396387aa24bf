// The WebAssembly module against the native program: the same requests get the same replies.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { fromBase85, Game, instantiate } from "../../src/pages/assets/module.mjs";
import { stocked } from "./places.js";

const ANSWERS = ["yes", "yes", "no", "no", "no", "no", "probably", "probably_not", "unknown"];
/** An unoptimised program is slow on the built-in pack, so it plays few games unless told to. */
const PACK_GAMES = Number(process.env.PACK_GAMES ?? 3);

/**
 * Whole numbers below a bound, the same for the same seed.
 * @param {number} seed
 */
const dice = (seed) => (/** @type {number} */ bound) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * bound);
};

/** A table with disputed cells and gaps, which takes the engine through all of its estimates. */
function madeUpSheet() {
  const [roll, cells] = [dice(1), ["1", "1", "0", "0", "0", "0.3", "0.8", ""]];
  const questions = Array.from({ length: 24 }, (_, n) => `Is it of sort ${n}?`);
  const row = (/** @type {number} */ n) => [`thing ${n}`, ...questions.map(() => cells[roll(8)])];
  return [["thing", ...questions], ...Array.from({ length: 70 }, (_, n) => row(n))].join("\n");
}

/**
 * Plays seeded games, of which one in fifty teaches, and gives each request with its reply.
 * @param {Game} game
 * @param {number} games
 */
function play(game, games) {
  /** @type {[string, string][]} */
  const exchanges = [];
  const send = (/** @type {object} */ request) => {
    const line = JSON.stringify(request);
    const reply = game.request(line);
    exchanges.push([line, reply]);
    assert.doesNotMatch(reply, /"error"/);
    return JSON.parse(reply);
  };
  for (let seed = 0; seed < games; seed++) {
    const roll = dice(seed);
    /** @type {object[]} */
    const history = [];
    for (;;) {
      const { question, guess } = send({ op: "next", history, seed });
      if (question) history.push({ question, answer: ANSWERS[roll(ANSWERS.length)] });
      else if (guess) history.push({ guess, answer: roll(2) ? "yes" : "no" });
      else break;
    }
    if (seed % 50 === 1) {
      send({
        op: "learn",
        thing: `novelty ${seed}`,
        history: history.filter((step) => "question" in step),
      });
    }
  }
  return exchanges;
}

for (const [name, sheet, games] of /** @type {const} */ ([
  ["a table with gaps", madeUpSheet(), 1000],
  ["the built-in pack", null, PACK_GAMES],
])) {
  test(`${games} seeded games on ${name} have the same moves as natively`, async (t) => {
    const { run } = stocked(t, sheet);
    const page = run(["export", "--db", "store.db", "--to", "html"]);
    const embedded = (/** @type {string} */ id) =>
      gunzipSync(fromBase85(page.split(new RegExp(`<script id="${id}"[^>]*>`))[1].split("<")[0]));
    /** @param {Buffer} code */
    const open = async (code) =>
      new Game(await instantiate(new Uint8Array(code)), embedded("bundle"));

    const committed = await open(embedded("module"));
    const exchanges = play(committed, games);
    assert.ok(exchanges.length > 5 * games);
    const requests = exchanges.map(([request]) => `${request}\n`).join("");
    const native = run(["api", "--db", "store.db"], requests).split("\n");
    for (const [at, [request, reply]] of exchanges.entries())
      assert.equal(reply, native[at], request);

    // One that has just been built from the sources, if there is one, plays the same too.
    const built = process.env.GUESSWORK_WASM;
    if (built) assert.deepEqual(play(await open(readFileSync(built)), games), exchanges);

    const restored = await open(embedded("module"));
    restored.restore(committed.save());
    const next = JSON.stringify({ op: "next", seed: 1 });
    assert.equal(restored.request(next), committed.request(next));
    assert.equal(restored.save(), committed.save());
  });
}
