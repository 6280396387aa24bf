// What a slip of a finger or of the network must not cost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  doubleTap,
  heading,
  hunt,
  PETS,
  playTwenty,
  press,
  sees,
  serve,
  stump,
  TOKEN,
  visitors,
  yesTo,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const visit = await visitors();

/**
 * The lessons and edits in force, the latest first.
 * @param {string} site
 */
async function inForce(site) {
  const reply = await fetch(`${site}/owner`, { headers: { authorization: `Bearer ${TOKEN}` } });
  const entries = (await reply.text()).matchAll(
    /<bdi>([^<,]*)[^<]*<\/bdi><\/p><small><span class="tag applied/g,
  );
  return [...entries].map((entry) => entry[1]);
}

for (const javaScriptEnabled of [true, false]) {
  test(`an ending is corrected by Undo or by Back, script ${javaScriptEnabled}`, async (t) => {
    const site = await serve(t);
    const page = await visit(t, `${site}/play`, { javaScriptEnabled });
    await playTwenty(page, "an owl", yesTo("fly"));
    assert.deepEqual(await inForce(site), ["owl"]);
    await press(page, "Undo");
    assert.equal(await heading(page), "Is it an owl?");
    assert.deepEqual(await inForce(site), []);

    await stump(page, "a bta");
    await press(page, "Change the name");
    assert.equal(await page.getByLabel("What was it?").inputValue(), "a bta");
    await press(page, "Tell me");
    await press(page, "Skip the question");
    await sees(page, "I will remember a bta.");
    await page.goBack();
    await page.goBack();
    await page.getByLabel("What was it?").fill("a bat");
    await press(page, "Tell me");
    await press(page, "Skip the question");
    await sees(page, "I will remember a bat.");
    await sees(page, "Score: You 1, Me 0");
    assert.deepEqual(await inForce(site), ["a bat"]);
  });
}

test("a double tap is one action, in a game, a match and a review", async (t) => {
  const site = await serve(t, undefined, ["--review"]);
  const page = await visit(t, site);
  for (const apart of [80, 250]) {
    await page.goto(`${site}/play`);
    await doubleTap(page, "No", apart);
    await sees(page, "Turn 2 of 20");
  }

  await page.goto(`${site}/hilo?max=4`);
  await hunt(page, 4);
  await press(page, "I have a number");
  await doubleTap(page, /^Correct/, 150);
  assert.equal(await heading(page), "I got it in 1 try.");

  for (const thing of ["yak", "gnu", "elk"]) {
    await fetch(`${site}/api/v1/learn`, { method: "POST", body: JSON.stringify({ thing }) });
  }
  await page.goto(`${site}/enter?key=${TOKEN}`);
  await press(page, "Reject");
  await doubleTap(page, "Approve", 150);
  await sees(page, "Approved No. 2: gnu");
  await audit(page);
  assert.deepEqual(await inForce(site), ["gnu"]);
});

test("typing at “What was it?” goes into the box, wherever the focus has gone", async (t) => {
  const page = await visit(t, `${await serve(t)}/play`);
  await playTwenty(page, "", yesTo("fly"));
  await page.keyboard.type("Lu");
  await page.locator("h1").click();
  await page.keyboard.type("ucky");
  assert.equal(await page.getByLabel("What was it?").inputValue(), "Luucky");
});

test("a known name that does not fit can be another thing, and the form forgets nothing", async (t) => {
  const site = await serve(t);
  const page = await visit(t, `${site}/play`);
  await stump(page, "otter");
  assert.equal(await heading(page), "Do you mean an otter?");
  await audit(page);
  await page.getByLabel("is yours another").fill("my plane");
  await press(page, "No, mine is another");
  await page.getByLabel("What yes-or-no question would?").fill("?");
  await page.getByLabel("No", { exact: true }).check();
  await press(page, "Teach me");
  await sees(page, "That is not a question.");
  assert.ok(await page.getByLabel("No", { exact: true }).isChecked());
  await page.getByLabel("What yes-or-no question would?").fill("is it alive");
  await press(page, "Teach me");
  assert.deepEqual(await inForce(site), ["otter (my plane)"]);
});

test("a stored tree outlives a request that fails as the page opens", async (t) => {
  const site = await serve(t, `${PETS}elephant,0,0,0\n`);
  const page = await visit(t, `${site}/classic`);
  for (const answer of ["Yes", "Yes", "No"]) await press(page, answer);
  await page.getByLabel("What was it?").fill("Elephant");
  await page.getByLabel("a no for an owl?").fill("Is it grey");
  await press(page, "Teach me");
  assert.equal(await heading(page), "Now I know an elephant");
  const stored = () => page.evaluate(() => localStorage.getItem("guesswork-tree"));
  const before = await stored();

  await page.route("**/classic*", (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await page.goto(`${site}/classic?path=yyn`);
  await sees(page, "This is not your tree");
  await page.unrouteAll();
  await page.getByLabel("What was it?").fill("bee");
  await page.getByLabel("What question").fill("Does it buzz");
  await press(page, "Teach me");
  await sees(page, "5 things");
  assert.equal(await stored(), before);
});

test("a large tree can be seen whole", async (t) => {
  const page = await visit(t, `${await serve(t)}/classic`);
  const links = Array.from({ length: 20 }, (_, n) => `Q:Is it ${n}?\nA:thing ${n}\n`);
  await page.evaluate(
    (tree) => localStorage.setItem("guesswork-tree", tree),
    `${links.join("")}A:end\n`,
  );
  await page.reload();
  await press(page, "See the whole tree");
  assert.equal(await page.locator(".node").count(), 41);
});

test("the owner's boxes match and suggest, and an ended sign-in leads on", async (t) => {
  const site = await serve(t);
  const page = await visit(t, `${site}/enter?key=${TOKEN}`);
  await page.goto(`${site}/thing?name=cod`);
  await page.getByText("Edit this thing").click();
  await page.getByLabel("Question", { exact: true }).fill("does it FLY");
  await press(page, "Set");
  await sees(page, 'Done: set "Does it fly?" to yes for cod.');
  await page.getByLabel("Question", { exact: true }).pressSequentially("fur");
  await page.getByRole("button", { name: "Does it have fur?" }).click();
  assert.equal(
    await page.getByLabel("Question", { exact: true }).inputValue(),
    "Does it have fur?",
  );
  await page.getByLabel("Merge it").fill("The Otter");
  await press(page, "Merge");
  await sees(page, 'Done: merge "cod" into "otter".');

  await page.context().clearCookies();
  await press(page, "Take it back");
  await page.getByLabel("Owner’s token").waitFor();
});

test("an expired match offers a new one", async (t) => {
  const page = await visit(t, `${await serve(t)}/hilo`);
  await page.locator(".tell [name=match]").evaluate((field) => field.setAttribute("value", "AAAA"));
  await page.getByLabel("Enter your guess").fill("5");
  await press(page, "Guess");
  await press(page, "Start a new match");
  assert.equal(await heading(page), "I have selected a number from 1 to 1000.");
});

test("a long name is not broken across lines on a phone", async (t) => {
  const site = await serve(t, "thing,Is it big?\nhippopotamus,1\n");
  const page = await visit(t, `${site}/play`, { viewport: { width: 360, height: 720 } });
  const lines = await page.locator("h1 em").evaluate((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  });
  assert.equal(lines, 1);
});
