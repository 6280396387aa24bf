import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  heading,
  PLACES,
  playTwenty,
  press,
  sees,
  serve,
  settle,
  stump,
  TOKEN,
  type,
  visitors,
  WAYS,
  yesTo,
} from "./support.js";

const visit = await visitors();
const MARKUP = `<img src=x onerror="document.title='run'"> & co`;

for (const { place, open, javaScriptEnabled } of WAYS) {
  test(`a thing is taught once and then guessed, ${place}`, async (t) => {
    const site = await open(t);
    const page = await visit(t, site, { javaScriptEnabled });
    await press(page, "I’ve thought of one");
    await stump(page, "a bee");
    await page.getByLabel("What yes-or-no question would?").fill("does it buzz");
    await press(page, "Teach me");
    await sees(page, "I will remember a bee.");
    await page.reload();
    await sees(page, "I will remember a bee.");
    await page.goBack();
    await page.goForward();
    await sees(page, "I will remember a bee.");

    await press(page, "Play again");
    assert.match(
      await playTwenty(page, "a bee", yesTo("fly", "buzz")),
      /^Got it in \d turns?! a bee$/,
    );
    await page.goBack();
    await press(page, "Yes, that’s it!");
    await press(page, "What I know of it");
    await sees(page, "Thought of in 2 games.");
  });
}

for (const { place, open } of PLACES) {
  test(`keys alone play, and Undo, Back and Reload keep the place, ${place}`, async (t) => {
    const page = await visit(t, await open(t, null));
    await audit(page);
    await type(page, "y");
    const first = await heading(page);
    await type(page, "2");
    const second = await heading(page);
    await type(page, "w");
    await type(page, "n");
    assert.equal(await page.locator("#peek[open] li").count(), 5);
    assert.equal(await page.locator("h1:focus").count(), 1);
    await audit(page);
    await type(page, "u");
    assert.equal(await heading(page), second);
    await page.reload();
    await settle(page);
    assert.equal(await heading(page), second);
    await page.goBack();
    await sees(page, "Turn 3 of 20");
    await page.goBack();
    await page.goBack();
    await sees(page, "Turn 1 of 20");
    assert.equal(await heading(page), first);
  });
}

for (const { place, open } of PLACES) {
  test(`a lost game plays on, suggests names, and tells what surprised it, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/play`);
    await playTwenty(page, "", yesTo("fly"));
    await press(page, "Let me keep trying");
    await page.locator(".prompt").waitFor();
    await audit(page);
    assert.equal(await playTwenty(page, "", yesTo("fly")), "I still do not have it.");
    await page.getByLabel("What was it?").pressSequentially("ott");
    await page.getByRole("button", { name: "otter" }).waitFor();
    await audit(page);
    await page.getByLabel("What was it?").fill("Otters");
    await press(page, "Tell me");
    assert.equal(await heading(page), "Do you mean an otter?");
    await audit(page);
    await press(page, "Yes, an otter");
    await sees(page, "I know an otter better now.");
    await sees(page, /You said (yes|no); the usual answer is (no|yes)/);
    await audit(page);
  });
}

test("a lesson waits for review, and its markup stays text everywhere", async (t) => {
  const site = await serve(t, undefined, ["--review"]);
  const player = await visit(t, `${site}/play`);
  await stump(player, MARKUP);
  await audit(player);
  await player.getByLabel("What yes-or-no question would?").fill("Is it <b>bold</b>?");
  await press(player, "Teach me");
  await sees(player, "once my owner has reviewed it");
  await player.goto(`${site}/things`);
  await player.getByRole("searchbox").fill("onerror");
  await sees(player, "I know no such thing yet.");

  const owner = await visit(t, `${site}/owner`);
  await audit(owner);
  await owner.getByLabel("Owner’s token").fill("a wrong one");
  await press(owner, "Come in");
  await sees(owner, "That key is not right");
  await owner.getByLabel("Owner’s token").fill(TOKEN);
  await press(owner, "Come in");
  await sees(owner, MARKUP);
  await audit(owner);
  await press(owner, "Approve");
  await sees(owner, "No lessons are waiting.");

  await player.reload();
  await press(player, MARKUP);
  await sees(player, "Is it <b>bold</b>?");
  await player.goto(`${site}/play`);
  while (!(await heading(player)).includes("<img")) {
    await press(player, yesTo("fly", "bold")(await heading(player)) ? "Yes" : "No");
  }
  assert.ok((await heading(player)).endsWith(`${MARKUP}?`));
  for (const page of [player, owner]) assert.equal(await page.locator("img").count(), 0);
});

test("the owner edits what everyone can look through", async (t) => {
  const site = await serve(t);
  const page = await visit(t, `${site}/thing?name=duck`);
  assert.deepEqual((await page.locator(".chips a").allTextContents()).slice(0, 2).sort(), [
    "cod",
    "owl",
  ]);
  assert.equal(await page.getByText("Edit this thing").count(), 0);

  await page.goto(`${site}/enter?key=${TOKEN}`);
  await press(page, "Edit things");
  await audit(page);
  await press(page, "duck");
  await page.getByText("Edit this thing").click();
  await page.getByLabel("New name").fill("a mallard");
  await press(page, "Rename");
  await sees(page, "Also called duck.");
  await page.getByLabel("Question", { exact: true }).fill("Does it have fur?");
  await press(page, "Set");
  await sees(page, 'Done: set "Does it have fur?" to yes for mallard.');
  await audit(page);
  await press(page, "Does it have fur?");
  assert.deepEqual(await page.locator(".for a").allTextContents(), ["mallard", "cat", "otter"]);
  await audit(page);
  await page.getByText("Edit this question").click();
  await press(page, "Remove it");
  await audit(page);
  await press(page, "Yes, remove it");
  await sees(page, "2 questions");
  await press(page, "Take it back");
  await press(page, "Edit questions");
  await sees(page, "3 questions");

  await press(page, "Lessons");
  await press(page, "Sign out");
  await page.goto(`${site}/owner`);
  await sees(page, "Who goes there?");
  await page.goto(`${site}/nowhere`);
  await audit(page);
});

test("a move that cannot reach the server loses nothing", async (t) => {
  const page = await visit(t, `${await serve(t)}/play`);
  await page.context().setOffline(true);
  await press(page, "No");
  await sees(page, "I cannot reach the server.");
  await page.context().setOffline(false);
  await press(page, "No");
  await sees(page, "Turn 2 of 20");
});
