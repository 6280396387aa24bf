// The installed package, as its users meet it. The rules have their tests in `src/bot/`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, GuessworkError } from "guesswork";

const PETS = `name,Does it bark?,Does it swim?,Does it purr?
dog,1,1,0
cat,0,0,1
goldfish,0,1,0
hamster,0,0,0
`;
const pack = await Engine.create({ learn: false });

/** @param {Game} game */
function lose(game) {
  while (!game.finished) game.answer(false);
  return game;
}

test("a game in a theme finds its thing", () => {
  assert.ok(pack.themes.includes("animals"));
  const game = pack.start({ theme: "animals", seed: 1 });
  assert.ok(game instanceof Game);
  assert.deepEqual([game.turn, game.turns, game.guess, game.choices.length], [1, 20, null, 5]);
  while (game.question) {
    const { answer } = pack.request({ op: "ask", thing: "elephant", text: game.question });
    game.answer(game.guess ? game.guess.name === "elephant" : answer);
    assert.ok(game.progress >= 0 && game.progress <= 100);
  }
  assert.deepEqual(
    [game.won, game.guess?.phrase, game.guess?.picture],
    [true, "an elephant", "🐘"],
  );
  game.back();
  assert.deepEqual([game.won, game.question], [false, "Is it an elephant?"]);
  assert.equal(game.candidates[0].thing.name, "elephant");
});

test("a lost game plays on, and a seed keeps all its bits", () => {
  const game = lose(pack.start({ turns: 4, guesses: 1, seed: 2n ** 64n - 1n }));
  assert.deepEqual([game.canPlayOn, game.text], [true, "You win! What was it?"]);
  game.playOn();
  const { history, turns } = game;
  const seed = "18446744073709551615";
  const next = pack.request({ op: "next", history, turns, guesses: 3, seed });
  assert.equal(game.question, next.question ?? next.text);
});

test("the reversed game", () => {
  const options = { theme: "animals", day: "2026-01-31" };
  const revealed = pack.reverse(options);
  revealed.giveUp();
  assert.deepEqual([revealed.finished, revealed.found], [true, false]);

  let game = pack.reverse(options);
  assert.ok(game.suggestions.length > 0 && game.thing === null);
  assert.deepEqual([game.ask("is it an animal"), game.ask("qzx qzx"), game.turn], ["yes", null, 2]);
  assert.equal(game.ask(game.hint() ?? ""), game.facts[1].answer);
  game = pack.resumeReverse(game.save());
  assert.equal(game.ask(`is it ${revealed.thing?.phrase}`), "yes");
  assert.deepEqual([game.found, game.thing], [true, revealed.thing]);
  assert.match(game.result ?? "", /^Guesswork \(animals\) 2026-01-31 3\/20/);
  assert.deepEqual([game.facts[1].disputable, game.dispute(2)], [true, "not_kept"]);
});

test("a new name waits and is saved, and its game resumes in another engine", async () => {
  const first = await Engine.create({ sheet: PETS });
  const game = lose(first.start());
  assert.equal(game.teach("hamstr").similar[0].name, "hamster");
  const { status, thing, twin } = game.teach("a mouse");
  assert.deepEqual([status, thing.name, twin?.name], ["pending", "mouse", "hamster"]);
  assert.equal(game.distinguish("is its tail long", true), game.lesson);

  const sheet = new TextEncoder().encode(PETS).buffer;
  const engine = await Engine.create({ sheet, saved: first.save() });
  assert.deepEqual(engine.resume(game.save()), game);
  const [{ id, summary, time }] = engine.lessons({ pending: true });
  assert.match(summary, /Is its tail long\?/);
  assert.ok(Date.parse(time) > 0);
  const things = (/** @type {"reject" | "approve" | "revert"} */ settle) => {
    engine[settle](id);
    return engine.request({ op: "things" }).total;
  };
  assert.deepEqual([things("reject"), things("approve"), things("revert")], [4, 5, 4]);
  assert.equal(first.lessons({ last: 1 })[0].status, "pending");
});

test("a sheet plays in its own language", async () => {
  const sheet = Buffer.from("animal;vuela\nbúho;sí\ngato;no\npez;no\npato;sí\n", "latin1");
  const engine = await Engine.create({ sheet });
  const game = engine.start();
  assert.deepEqual(
    [engine.language, game.question, game.choices[0].label],
    ["es", "¿Vuela?", "Sí"],
  );
  assert.match(engine.notes[0], /windows-1252/);
});

test("errors are exceptions with a code", async () => {
  const [game, pets] = [pack.start("food"), await Engine.create({ sheet: PETS })];
  /** @type {any} */
  const nothing = undefined;
  /** @type {[() => unknown, string, RegExp][]} */
  const attempts = [
    [() => pack.request({ op: "why", thing: "qzx" }), "unknown_thing", /qzx/],
    [() => pack.request(nothing), "bad_request", /object/],
    [() => pack.start("qzx"), "bad_request", /animals/],
    [() => pack.start({ seed: 0.5 }), "bad_request", /seed/],
    [() => pack.start({ ...nothing, them: "food" }), "bad_request", /them/],
    [() => pack.resume(pets.start().save()), "unknown_game", /other knowledge/],
    [() => pack.resume(nothing), "bad_request", /string/],
    [() => pack.approve(7), "bad_request", /no lesson 7/],
    [() => game.back(), "wrong_move", /nothing to take back/],
    [() => game.answer(nothing), "bad_text", /probably_not/],
    [() => Engine.create({ sheet: "" }), "bad_request", /empty/],
    [() => Engine.create({ sheet: PETS, saved: pack.save() }), "bad_request", /built-in pack/],
    [() => Engine.create({ ...nothing, sheet: PETS, review: "no" }), "bad_request", /new_text/],
  ];
  for (const [attempt, code, message] of attempts) {
    await assert.rejects(async () => attempt(), { name: "GuessworkError", code, message });
  }
  assert.throws(() => game.teach("rice"), GuessworkError);
  assert.equal(game.turn, 1);
});
