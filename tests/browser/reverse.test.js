import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  doubleTap,
  heading,
  PLACES,
  playTwenty,
  press,
  sees,
  serve,
  settle,
  type,
  visitors,
  WAYS,
  yesTo,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const visit = await visitors();

/**
 * @param {Page} page
 * @param {string} text
 */
async function ask(page, text) {
  await page.getByLabel("Your question or guess").fill(text);
  await type(page, "Enter");
  return heading(page);
}

/**
 * Asks the three questions and guesses, which takes four turns, and gives the thing.
 * @param {Page} page
 */
async function solve(page) {
  let answers = "";
  for (const text of ["does it fly", "does it swim", "does it have fur"]) {
    answers += (await ask(page, text)).endsWith("Yes") ? "1" : "0";
  }
  const things = {
    100: "an owl",
    110: "a duck",
    "010": "a cod",
    "001": "a cat",
    "011": "an otter",
  };
  const thing = Reflect.get(things, answers);
  await sees(page, "1 thing still fits");
  assert.equal(await ask(page, `is it ${thing}`), `You got it in 4 turns! ${thing}`);
  return thing;
}

for (const { place, open, javaScriptEnabled } of WAYS) {
  test(`a game is won, disputed and given up, with Back and Reload, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/reverse`, { javaScriptEnabled });
    page.on("dialog", (dialog) => dialog.accept());
    await sees(page, "5 things still fit");
    await ask(page, "does it swim fast");
    await sees(page, "That used no turn.");
    await press(page, "Does it swim?");
    const answered = await heading(page);
    assert.match(answered, /^Does it swim\? (Yes|No)$/);
    await press(page, "Give me a hint");
    await page.goBack();
    await page.reload();
    await settle(page);
    assert.equal(await heading(page), answered);
    await sees(page, "Turn 2 of 20");
    await solve(page);
    await sees(page, "The question that told most");
    await press(page, "That’s wrong");
    await sees(page, "better now.");
    await press(page, "Play again");
    await press(page, "I give up");
    await sees(page, "Score: You 1, Me 1");
  });

  test(`a match is played to its results, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/match`, { javaScriptEnabled });
    await solve(page);
    await press(page, "I’ve thought of one");
    assert.equal(await playTwenty(page, "", yesTo("fly")), "You have stumped me!");
    await press(page, "On with the match");
    assert.equal(await heading(page), "You take round 1.");
    await press(page, "Play another round");
    await solve(page);
    await press(page, "I’ve thought of one");
    const mine = Number((await playTwenty(page, "an owl", yesTo("fly"))).match(/\d+/));
    await press(page, "On with the match");
    await press(page, "See the results");
    assert.equal(await heading(page), "Results You win!");
    const averages = await page.locator(".tally dd").allTextContents();
    assert.deepEqual(averages, ["4.00", ((21 + mine) / 2).toFixed(2)]);
  });
}

for (const { place, open } of PLACES) {
  test(`known questions are suggested, and the box keeps the focus, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/reverse`);
    await page.keyboard.type("does it fl");
    await page.locator("#found").getByText("Does it fly?").press("Enter");
    await sees(page, "Turn 2 of 20");
    await page.keyboard.type("does it swim");
    await type(page, "Enter");
    await type(page, "Enter");
    await sees(page, "Turn 3 of 20");
    assert.equal(await page.locator("#ask:focus").inputValue(), "");
    assert.equal(await page.locator(".facts li").count(), 2);
  });

  test(`the daily puzzle goes by the player's date, and keeps a streak, ${place}`, async (t) => {
    const site = await open(t);
    const page = await visit(t, `${site}/`, { timezoneId: "Pacific/Auckland" });
    page.on("dialog", (dialog) => dialog.accept());
    /** @param {string} time */
    const start = async (time) => {
      await page.clock.setFixedTime(time);
      await page.goto(`${site}/`);
      await settle(page);
      await press(page, "Daily puzzle");
    };
    await start("2027-03-01T20:00:00Z");
    const thing = await solve(page);
    await sees(page, "Days in a row: 1 (best: 1)");
    assert.match((await page.locator("#result").textContent()) ?? "", / 2027-03-02 4\/20\n/);
    await press(page, "Copy my result");
    await sees(page, "Copied!");

    await start("2027-03-02T05:00:00Z");
    await sees(page, "your first result stands");
    await press(page, "I give up");
    assert.equal(await heading(page), `Here is my secret. ${thing}`);
    await sees(page, "Days in a row: 1 (best: 1)");
    await start("2027-03-02T20:00:00Z");
    await solve(page);
    await sees(page, "Days in a row: 2 (best: 2)");
    await start("2027-03-05T20:00:00Z");
    await sees(page, "Days in a row: 0 (best: 2)");
  });
}

test("a double tap is one question, the result is copied whole, and every page passes the audit", async (t) => {
  const site = await serve(t);
  const page = await visit(t, `${site}/daily?date=2027-03-02`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await audit(page);
  await doubleTap(page, "Does it fly?", 150);
  await sees(page, "Turn 2 of 20");
  await audit(page);
  await ask(page, "does it swim fast");
  await audit(page);
  await solve(page);
  await audit(page);
  await press(page, "Copy my result");
  await sees(page, "Copied!");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "Guesswork 2027-03-02 4/20\n🟦🟦🟦🎯");

  await page.goto(`${site}/match`);
  await solve(page);
  await press(page, "I’ve thought of one");
  await playTwenty(page, "an owl", yesTo("fly"));
  for (const name of ["On with the match", "See the results"]) {
    await press(page, name);
    await audit(page);
  }
});
