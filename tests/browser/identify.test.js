import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serveFile, workshop } from "./places.js";
import {
  audit,
  download,
  heading,
  playTwenty,
  press,
  repo,
  sees,
  serve,
  settle,
  visitors,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./places.js").Scope} Scope */

const visit = await visitors();
const BIRDS = repo("examples/garden-birds.csv");

/** @param {Scope} scope */
async function exportBirds(scope) {
  const { cwd, run } = workshop(scope);
  run(["export", BIRDS, "--to", "html", "-o", "birds.html"]);
  return `${pathToFileURL(join(cwd, "birds.html"))}#`;
}

const serveBirds = (/** @type {Scope} */ scope) => serveFile(scope, BIRDS);

/**
 * @param {Page} page
 * @param {string} character
 * @param {string} state
 */
function box(page, character, state) {
  const group = page.getByRole("group", { name: character, exact: true });
  return group.getByRole("checkbox", { name: state, exact: true });
}

const fitting = (/** @type {Page} */ page) =>
  page.locator(".specimens li:not(.miss) a").allTextContents();

for (const { place, open } of [
  { place: "on the server", open: serveBirds },
  { place: "in the file", open: exportBirds },
]) {
  test(`a bird is keyed out by keyboard, compared and read about, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t)}/identify`);
    assert.equal(await heading(page), "Which bird?");
    await sees(page, "24 birds");
    await audit(page);

    await box(page, "Colours", "yellow").press("Space");
    await sees(page, "6 of 24 birds fit");
    assert.equal(await page.locator(":focus").getAttribute("value"), "yellow");
    await page.getByRole("spinbutton", { name: "Length cm" }).pressSequentially("13");
    await page.locator("#spoken", { hasText: "2 of 24 birds fit" }).waitFor();
    assert.equal(await page.locator(":focus").inputValue(), "13");
    assert.deepEqual(await fitting(page), ["Goldfinch", "Great tit"]);
    await page.locator(".miss", { hasText: /Blue tit.*Length: 11–12 cm/ }).waitFor();
    assert.equal(await box(page, "Crest", "yes").isVisible(), false);
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth));
    await audit(page);

    await page.getByLabel("Compare Great tit").check();
    await page.getByLabel("Compare Blue tit").check();
    await press(page, "Compare");
    const rows = await page.locator("tbody tr > th:first-child").allTextContents();
    assert.deepEqual(rows.slice(0, 2), ["Differences", "Length You saw: 13 cm"]);
    assert.ok(rows.indexOf("Crest") > rows.indexOf("In common"));
    await audit(page);

    await press(page, "Blue tit");
    await sees(page, "Hangs upside down");
    await sees(page, "Cyanistes caeruleus");
    await page.getByRole("img", { name: "Blue tit" }).waitFor();
    await audit(page);

    await press(page, "Back to the key");
    await page.locator(".character", { hasText: "Length" }).getByText("Clear").press("Enter");
    await sees(page, "6 of 24 birds fit");
    await press(page, "Printed key");
    assert.equal(await page.locator(".couplets li").count(), 5);
    await audit(page);
    const saved = await download(page, "Save as text", workshop(t).cwd);
    assert.match(readFileSync(saved, "utf8"), /^Garden birds\n.*Waxwing.*Colours: yellow/s);
  });

  test(`on a phone, quick taps all count and nothing moves under the finger, ${place}`, async (t) => {
    const viewport = { width: 360, height: 640 };
    const page = await visit(t, `${await open(t)}/identify`, { viewport });
    const cap = box(page, "Black cap", "yes");
    await cap.evaluate((input) => input.scrollIntoView({ block: "center" }));
    const before = await cap.boundingBox();
    await cap.click();
    await sees(page, "7 of 24 birds fit");
    assert.ok(Math.abs(((await cap.boundingBox())?.y ?? 0) - (before?.y ?? 0)) < 2);
    const first = await page.locator(".specimens li").first().boundingBox();
    assert.ok(first && first.y + first.height <= viewport.height);

    await page.evaluate(() => {
      for (const state of ["red", "white", "nuts"]) {
        /** @type {HTMLElement} */ (document.querySelector(`[value=${state}]`)).click();
      }
    });
    await sees(page, "1 of 24 birds fits");
    assert.deepEqual(await fitting(page), ["Great spotted woodpecker"]);
    assert.equal(await page.locator(".characters :checked").count(), 4);
  });
}

test("the key works without script, and a sheet's text stays text", async (t) => {
  const sheet = 'name,<i>Tip</i>\n<b>a</b>,"red or <u>x</u>"\nb,red\nc,blue\n';
  const page = await visit(t, `${await serve(t, sheet)}/identify`, { javaScriptEnabled: false });
  await box(page, "<i>Tip</i>", "<u>x</u>").press("Space");
  await press(page, "Apply");
  assert.deepEqual(await fitting(page), ["<b>a</b>"]);
  await press(page, "Full list");
  assert.equal(await page.locator(".specimens li").count(), 3);
});

test("a source that keeps no lessons does not ask for one", async (t) => {
  const page = await visit(t, `${await serveBirds(t)}/play`);
  assert.equal(await playTwenty(page, "", () => false), "You win!");
  await settle(page);
  assert.equal(await page.getByLabel("What was it?").count(), 0);
  await press(page, "Look for it in the key.");
  await sees(page, "Which bird?");
});
