// Make your own: from a spreadsheet to a file to hand out.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { file, PLACES, repo, serve, TOKEN, WAYS, workshop } from "./places.js";
import {
  audit,
  download,
  heading,
  playTwenty,
  press,
  sees,
  settle,
  visitors,
  yesTo,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const visit = await visitors();

/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} contents
 */
async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], name));
      return dragged;
    },
    { name, bytes: [...contents] },
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await settle(page);
}

const asked = (/** @type {Page} */ page) => page.locator("#asked li").allTextContents();

for (const { place, open } of PLACES) {
  test(`a dropped workbook is corrected, tried, downloaded and played, ${place}`, async (t) => {
    const page = await visit(t, await open(t));
    await press(page, "Make your own");
    await audit(page);
    await drop(page, "Año_2 farm.xlsx", readFileSync(repo("tests/fixtures/farm.xlsx")));
    assert.equal(await heading(page), "4 things, 3 questions");
    assert.equal(await page.locator("#twins").count(), 0);

    await press(page, "Does it lay eggs?");
    await page.getByLabel("The question’s wording").fill("Do we get <b>eggs</b> from it");
    await page.keyboard.press("Enter");
    await settle(page);
    await page
      .locator("li", { hasText: "woolly" })
      .getByRole("button", { name: "Leave out" })
      .click();
    await settle(page);
    assert.deepEqual(await asked(page), ["Do we get <b>eggs</b> from it?", "Does it swim?"]);
    assert.deepEqual(await page.locator("#twins li").allTextContents(), ["cow · sheep"]);
    await audit(page);
    await press(page, "Bring back");
    assert.equal((await asked(page)).length, 3);

    const opened = page.context().waitForEvent("page");
    await page.getByRole("button", { name: "Play it" }).click();
    const trial = await opened;
    await sees(trial, "This is a trial");
    await press(trial, "I’ve thought of one");
    assert.match(await playTwenty(trial, "a sheep", yesTo("woolly")), /^Got it/);
    await trial.close();

    const made = await download(page, "Download the game", workshop(t).cwd);
    assert.equal(basename(made), "año-2-farm.html");
    const pupil = await visit(t, `${pathToFileURL(made)}#/questions`);
    assert.equal(await pupil.title(), "What I know · Año 2 farm");
    await sees(pupil, "Do we get <b>eggs</b> from it?");
    await press(pupil, "Twenty Questions");
    assert.match(await playTwenty(pupil, "a duck", yesTo("eggs", "swim")), /^Got it/);
  });
}

for (const { place, open, javaScriptEnabled } of WAYS) {
  test(`cells are pasted, and an example is a click away, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/make`, { javaScriptEnabled });
    await page.getByLabel("Or paste its cells").fill("animal\tlays eggs\nhen\tyes\ncow\tno\n");
    await press(page, "Read the cells");
    assert.deepEqual(await asked(page), ["Does it lay eggs?"]);
    await press(page, "Use another sheet");
    await press(page, "Try an example");
    assert.match(await heading(page), /^24 things/);
  });
}

test("a bad file gets the terminal's message", async (t) => {
  const { cwd, run } = workshop(t);
  const broken = readFileSync(repo("tests/fixtures/farm.xlsx")).subarray(0, 500);
  writeFileSync(join(cwd, "cut.xlsx"), broken);
  const page = await visit(t, `${await file(t)}/make`);
  await drop(page, "cut.xlsx", broken);
  const shown = (await page.locator(".fault").innerText()).replace(/^.*?: |\.$/g, "");
  assert.throws(
    () => run(["play", "cut.xlsx"]),
    (/** @type {Error} */ error) => error.message.includes(`cut.xlsx: ${shown}`),
  );
});

test("the owner's page shows the home link and its code", async (t) => {
  const site = await serve(t, undefined, ["--home", "--host", "127.0.0.1"]);
  const page = await visit(t, `${site}/owner`);
  assert.equal(await page.locator(".invitation").count(), 0);
  await page.goto(`${site}/enter?key=${TOKEN}`);
  await page.getByRole("img", { name: "The home link as a QR code" }).waitFor();
  await audit(page);
  const pupil = await visit(t, await page.locator(".invitation code").innerText());
  assert.equal(await heading(pupil), "Think of something.");
});
