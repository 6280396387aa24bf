// Replays the native program's games in Node: replay.mjs compare|time GAMES [SHEET]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Engine } from "guesswork";

/** @typedef {{ options: { seed: number }, history: import("guesswork").Step[], replies: any[] }} Recorded */

const [task, path, sheet] = process.argv.slice(2);
/** @type {Recorded[]} */
const games = JSON.parse(readFileSync(path, "utf8"));
const seconds = () => performance.now() / 1000;
const start = seconds();
const engine = await Engine.create(sheet ? { sheet: readFileSync(sheet) } : {});
const opening = seconds() - start;

/** @param {Recorded} recorded */
const send = ({ options, history, replies }) =>
  replies.map((_, turn) =>
    engine.request({ op: "next", history: history.slice(0, turn), ...options }),
  );

/**
 * The requests, and then a game that is resumed from its string at each turn.
 * @param {Recorded} recorded
 */
function compare(recorded) {
  const { options, history, replies } = recorded;
  assert.deepEqual(send(recorded), replies);
  let game = engine.start(options);
  for (const [turn, step] of history.entries()) {
    assert.equal(game.question, replies[turn].question ?? replies[turn].text);
    assert.ok(game.save().length <= 62);
    game = engine.resume(game.save());
    game.answer(step.answer);
  }
  assert.deepEqual([game.finished, game.won], [true, "won" in replies.at(-1)]);
}

/** @param {Recorded} recorded */
function play({ options, history }) {
  const game = engine.start(options);
  for (const step of history) game.answer(step.answer);
}

/** @param {(recorded: Recorded) => unknown} run */
const times = (run) =>
  games.map((recorded) => {
    const start = seconds();
    run(recorded);
    return seconds() - start;
  });

if (task === "compare") {
  games.forEach(compare);
  console.log(String(games.flatMap((game) => game.replies).length));
} else {
  const ways = { "request()": times(send), "answer()": times(play) };
  console.log(JSON.stringify({ ...ways, opening: [opening] }));
}
