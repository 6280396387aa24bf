// The exported file in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { file } from "./places.js";
import { program } from "./support.js";

test("the file plays every game, keeps lessons and makes a game, in Firefox", async (t) => {
  const executablePath = process.env.FIREFOX ?? program("firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const settle = () =>
    page.waitForSelector("body:not([aria-busy]) h1[tabindex], body:not([aria-busy]) #guess");
  const text = (selector = "h1") => page.$eval(selector, (found) => found.textContent ?? "");
  /** @param {string} name */
  const press = async (name) => {
    await page.$$eval(
      "a, button",
      (controls, name) => controls.find((one) => one.textContent?.startsWith(name))?.click(),
      name,
    );
    await settle();
  };
  const reload = async () => {
    await page.reload();
    await settle();
  };

  await page.goto(await file(t));
  await settle();
  await press("I’ve thought of one");
  while (await page.$(".prompt")) await press(/fly|owl/.test(await text()) ? "Yes" : "No");
  assert.match(await text(), /^Got it.*an owl/);
  await press("Your lessons");
  await reload();
  assert.equal(await text("main li"), "an owl");
  await page.evaluate(() => history.back());
  await page.waitForSelector("h1::-p-text(Got it)");

  await press("HiLo");
  await page.type("#guess", "500");
  await press("Guess");
  const verdict = await text();
  assert.match(verdict, /^500|You got it/);
  await reload();
  assert.equal(await text(), verdict);

  await press("Classic");
  await press("Yes");
  assert.equal((await page.$$(".node.taken")).length, 2);

  await press("Make your own");
  await press("Try an example");
  assert.match(await text(), /^24 things/);
  await page.click("button[value=play]");
  const opened = await browser.waitForTarget((target) => target.url().startsWith("blob:"));
  await (await opened.page())?.waitForSelector(".hero");
});
