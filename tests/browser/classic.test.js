import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, heading, PLACES, press, repo, sees, visitors, WAYS } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const visit = await visitors();
/** The server's first tree. An exported game starts from its source's. */
const TREE = `00Is it alive?,Can you eat it?,Can it fly?
11Can you eat it?,Is it a bicycle?,Is it a pizza?
11Can it fly?,Is it a crocodile?,Is it an owl?
`;

/**
 * Loses a round at the owl, and teaches a thing.
 * @param {Page} page
 * @param {string} name
 */
async function teach(page, name) {
  for (const answer of ["Yes", "Yes", "No"]) await press(page, answer);
  await page.getByLabel("What was it?").fill(name);
  await page.getByLabel("What question").fill("Does it buzz");
  await press(page, "Teach me");
}

for (const { place, open, javaScriptEnabled } of WAYS) {
  test(`the tree grows, and guesses what it was taught, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t, TREE)}/classic`, { javaScriptEnabled });
    await teach(page, "a <i>bee</i>");
    assert.equal(await page.locator(".node.newest").textContent(), "<i>bee</i>");
    await page.reload();
    await sees(page, "5 things");
    if (!javaScriptEnabled) await press(page, "Play again");
    for (const answer of ["Yes", "Yes", "Yes"]) await press(page, answer);
    assert.equal(await heading(page), "Is it a <i>bee</i>?");
    assert.equal(await page.locator(".node.taken").count(), 4);
    await press(page, "Yes");
    await sees(page, "Great! I got it!");
    await sees(page, "Score: You 1, Me 1");
  });
}

for (const { place, open } of PLACES) {
  test(`each visitor keeps a tree of their own, through Back and in another tab, ${place}`, async (t) => {
    const address = `${await open(t, TREE)}/classic`;
    const page = await visit(t, address);
    const tab = await page.context().newPage();
    await tab.goto(address);
    await page.bringToFront();
    await audit(page);
    await teach(page, "bee");
    await audit(page);
    await page.goBack();
    await page.getByRole("heading", { name: "Is it an owl?" }).waitFor();
    await sees(page, "5 things");
    await press(page, "No");
    await audit(page);
    await sees(tab, "5 things");
    await sees(await visit(t, address), "4 things");
  });
}

for (const { place, open } of PLACES) {
  test(`a tree is loaded and downloaded, and a broken file changes nothing, ${place}`, async (t) => {
    const page = await visit(t, `${await open(t, TREE)}/classic`);
    page.on("dialog", (dialog) => dialog.accept());
    /** @param {Buffer} buffer */
    const load = async (buffer) => {
      await page.getByText("Download it, load a file").click();
      await page
        .getByLabel("A tree file")
        .setInputFiles({ name: "t.txt", mimeType: "text/plain", buffer });
      await press(page, "Load");
    };
    const animals = readFileSync(repo("examples/animals.txt"));
    await load(animals);
    assert.equal(await heading(page), "Does it have fur?");
    await load(Buffer.from("Q:Does it fly?\nA:owl\n"));
    await sees(page, /That file was not loaded.*line 2/);

    await page.getByText("Download it, load a file").click();
    await audit(page);
    const download = page.waitForEvent("download");
    await press(page, "Download");
    assert.deepEqual(readFileSync(await (await download).path()), animals);
    await press(page, "Start over from one guess");
    assert.equal(await heading(page), "Is it a crocodile?");
  });
}
