// What only an exported game does: keeping lessons in the browser, and playing from any place.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { exported, file, folder, hostFolder, PETS, SUB_PATH, workshop } from "./places.js";
import {
  audit,
  download,
  heading,
  playTwenty,
  press,
  sees,
  settle,
  stump,
  visitors,
  yesTo,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const visit = await visitors();

/**
 * Loses a game, and stops one press short of teaching the thing.
 * @param {Page} page
 * @param {string} name
 */
async function nearlyTeach(page, name) {
  await press(page, "Twenty Questions");
  await stump(page, name);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function teach(page, name) {
  await nearlyTeach(page, name);
  await press(page, "Skip the question");
}

/** @param {Page} page */
async function lessons(page) {
  await press(page, "Your lessons");
  return (await page.locator("main li").allTextContents()).sort();
}

test("the built-in pack makes a file of at most 3 MB", (t) => {
  assert.ok(statSync(exported(t, null, "html", "game.html")).size <= 3_000_000);
});

test("lessons are apart for each game, and outlive a newer export", async (t) => {
  const { cwd, run } = workshop(t);
  const write = (/** @type {string} */ sheet, /** @type {string} */ name) => {
    writeFileSync(join(cwd, "our-pets.csv"), sheet);
    run(["export", "our-pets.csv", "--to", "html", "-o", name]);
    return pathToFileURL(join(cwd, name)).href;
  };
  const page = await visit(t, write(PETS, "one.html"));
  assert.equal(await page.title(), "Think of something · Our pets");
  await teach(page, "a bee");
  await page.goto(write(PETS, "other.html"));
  await settle(page);
  assert.deepEqual(await lessons(page), []);
  await page.goto(`${write(`${PETS}cow,0,0,1\n`, "one.html")}#/things`);
  await sees(page, "7 things");
  assert.deepEqual(await lessons(page), ["a bee"]);
  await press(page, "Classic");
  await sees(page, "6 things");
});

test("saved lessons are imported by the program, and loaded in another browser", async (t) => {
  const game = await file(t);
  const page = await visit(t, game);
  await teach(page, "a bee");
  await lessons(page);
  await audit(page);
  const { cwd, run } = workshop(t);
  const saved = await download(page, "Save as a file", cwd);
  assert.match(run(["import", saved, "--db", "new.db"]), /5 things and 3 questions, with 1 lesson/);

  const other = await visit(t, game);
  await teach(other, "a bat");
  await lessons(other);
  for (const [buffer, said] of /** @type {const} */ ([
    [readFileSync(saved), "I have added 1 lesson."],
    [readFileSync(saved), "no lesson that is new"],
    [readFileSync(saved).subarray(0, 90), /not loaded.*line \d/],
  ])) {
    await other
      .getByLabel("A file of saved lessons")
      .setInputFiles({ name: "l.json", mimeType: "text/plain", buffer });
    await press(other, "Load");
    await sees(other, said);
  }
  await other.reload();
  await settle(other);
  assert.deepEqual(await lessons(other), ["a bat", "a bee"]);
  other.on("dialog", (dialog) => dialog.accept());
  await press(other, "Forget them all");
  await other.reload();
  await sees(other, "0 lessons");
});

test("two tabs that teach at once lose nothing", async (t) => {
  const game = await file(t);
  const tabs = [await visit(t, game)];
  tabs.push(await tabs[0].context().newPage());
  await tabs[1].goto(game);
  await settle(tabs[1]);
  await nearlyTeach(tabs[0], "a bee");
  await nearlyTeach(tabs[1], "a bat");
  await Promise.all(tabs.map((tab) => press(tab, "Skip the question")));
  for (const tab of tabs) assert.deepEqual(await lessons(tab), ["a bat", "a bee"]);
});

for (const [state, script] of [
  ["full", `IDBObjectStore.prototype.put = function () { this.transaction.abort(); }`],
  [
    "forbidden",
    `for (const name of ["indexedDB", "localStorage"])
       Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`,
  ],
]) {
  test(`with storage ${state} it plays, and says that nothing is kept`, async (t) => {
    const page = await visit(t, await file(t));
    assert.ok(await page.locator("#unkept").isHidden());
    await page.addInitScript(script);
    await page.reload();
    await settle(page);
    await teach(page, "a bee");
    await sees(page, "nothing is kept");
    assert.deepEqual(await lessons(page), ["a bee"]);
    await audit(page);
  });
}

test("users' text stays text, and the policy stops any other script", async (t) => {
  const nasty = "</script><!--<img src=x>";
  const { cwd, run } = workshop(t);
  writeFileSync(join(cwd, "s.csv"), `thing,Is it ${nasty}?\n${nasty},1\ncat,0\n`);
  run(["export", "s.csv", "--to", "html", "-o", "g.html", "--title", `</title>${nasty}`]);
  const page = await visit(t, `${pathToFileURL(join(cwd, "g.html"))}#/things`);
  assert.equal(await page.title(), `What I know · </title>${nasty}`);
  await press(page, nasty);
  await sees(page, `Is it ${nasty}?`);
  assert.equal(await page.locator("img").count(), 0);
  page.removeAllListeners("console");
  await assert.rejects(
    page.addScriptTag({ content: "document.title = 'run'" }),
    /Content Security/,
  );
});

test("a link is followed in a new tab, and a wrong address is explained", async (t) => {
  const game = await file(t);
  const page = await visit(t, `${game}/things`);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "otter" }).click({ modifiers: ["ControlOrMeta"] });
  await (await opened).getByRole("heading", { name: "an otter" }).waitFor();
  await page.goto(`${game}/owner`);
  await sees(page, "There is nothing at this address.");
  await press(page, "Licences");
  await sees(page, "Permission is hereby granted");
});

test("the folder can be installed, plays in a frame, and shows a newer export at once", async (t) => {
  const root = exported(t, PETS, "site", "public");
  const origin = await hostFolder(t, root);
  const page = await visit(t, origin);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("link", { name: "I’ve thought of one" }).click();
  await frame.getByText("Turn 1 of 20").waitFor();

  await page.goto(origin + SUB_PATH);
  await page.evaluate("navigator.serviceWorker.ready");
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { cwd, run } = workshop(t);
  writeFileSync(join(cwd, "more.csv"), `${PETS}cow,0,0,1\n`);
  run(["export", "more.csv", "--to", "site", "-o", root]);
  await page.reload();
  await sees(page, "the 6 things");
});

test("offline, the folder keeps what it is taught", async (t) => {
  const page = await visit(t, `${await folder(t)}/play`);
  await playTwenty(page, "an owl", yesTo("fly"));
  assert.match(await heading(page), /^Got it/);
  await page.reload();
  await settle(page);
  assert.deepEqual(await lessons(page), ["an owl"]);
});
