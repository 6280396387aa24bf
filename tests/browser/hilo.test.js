import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  heading,
  hide,
  hunt,
  PLACES,
  press,
  sees,
  serve,
  settle,
  type,
  visitors,
  WAYS,
} from "./support.js";

const visit = await visitors();

for (const { place, open, javaScriptEnabled } of WAYS) {
  test(`a match of two rounds is played to its results, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/hilo`, { javaScriptEnabled });
    assert.equal(await heading(page), "I have selected a number from 1 to 1000.");
    await page.getByLabel("Enter your guess").fill("1100");
    await press(page, "Guess");
    await sees(page, "I will not count that as a guess.");
    let yours = await hunt(page, 1000);
    await sees(page, `you got it in ${yours} ${yours === 1 ? "try" : "tries"}.`);
    await press(page, "I have a number");
    await hide(page, 594);
    await page.reload();
    await settle(page);
    assert.equal(await heading(page), "I got it in 5 tries.");
    await press(page, "Play another round");
    yours += await hunt(page, 1000);
    await press(page, "I have a number");
    await hide(page, 750);
    await press(page, "See the results");
    const averages = await page.locator(".tally dd").allTextContents();
    assert.deepEqual(averages, [(yours / 2).toFixed(2), "3.50"]);
    await sees(page, yours < 7 ? "You win!" : yours > 7 ? "I win!" : "It is a draw!");
  });
}

test("mixed play, lies and the coach are a form away", async (t) => {
  const page = await visit(t, `${await serve(t)}/hilo`);
  await page.getByText("Change the rules").click();
  await page.getByLabel("Numbers from 1 to").fill("lots");
  for (const label of [/^2$/, /Mixed/, /Coach me/]) await page.getByLabel(label).check();
  await press(page, "Start a new match");
  await sees(page, "must be a whole number");
  await audit(page);
  // The other fields are kept, and the rest of this test plays by them.
  assert.equal(await page.getByLabel("Numbers from 1 to").inputValue(), "lots");
  await page.getByLabel("Numbers from 1 to").fill("1,000,000");
  await press(page, "Start a new match");
  for (const guess of ["2", "2"]) {
    await page.keyboard.type(guess);
    await type(page, "Enter");
  }
  await hunt(page, 1_000_000);
  await sees(page, "Coach: guess 2 (2) was wasted");
  await audit(page);
  await press(page, "I have a number");
  await audit(page);
  await hide(page, 123_457, [1, 4]);
  const lies = await page.locator(".notes li").allTextContents();
  assert.deepEqual(
    lies.map((lie) => lie.split(":")[0]),
    ["Reply 1 was wrong", "Reply 4 was wrong"],
  );
  await audit(page);
  await press(page, "See the results");
  await audit(page);
});

for (const { place, open } of PLACES) {
  test(`the line shrinks, and replies that clash can be taken back or left, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/hilo?max=4`);
    await hunt(page, 4);
    await type(page, "Enter");
    await sees(page, "4 numbers left");
    await type(page, "l");
    await sees(page, "2 numbers left");
    await type(page, "h");
    await sees(page, "Those replies cannot both be true");
    await audit(page);
    await press(page, "3 was too high");
    assert.equal(await heading(page), "My next guess is 3");
    await page.goBack();
    await press(page, "None of them");
    await sees(page, "I will count the 2 tries that I made.");
  });
}
