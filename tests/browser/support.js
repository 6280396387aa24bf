// A real browser for each test, and what a player does in it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { SUB_PATH, unplugged } from "./places.js";

export { PETS, PLACES, repo, serve, TOKEN, WAYS } from "./places.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./places.js").Scope} Scope */

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 */
export function program(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `install ${names[0]}, or set CHROMIUM or FIREFOX to a browser's path`);
  return path;
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? program("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** One browser for a file of tests, and a way to open a page in it as a new visitor. */
export async function visitors() {
  const browser = await launch();
  after(() => browser.close());
  /**
   * The test fails if the page throws, breaks its security policy, or asks another site.
   * An exported folder is visited once, and then its host goes away.
   * @param {Scope} scope
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions & { mayAsk?: string }} settings
   *   `mayAsk` is the one address elsewhere that the test itself has the page ask.
   */
  return async (scope, address, { mayAsk, ...options } = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    const { origin, protocol } = new URL(address);
    page.on("request", (sent) => {
      const isOwn =
        protocol === "file:" ? sent.isNavigationRequest() : new URL(sent.url()).origin === origin;
      if (!isOwn && sent.url() !== mayAsk) faults.push(sent.url());
    });
    scope.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    unplugged.delete(origin);
    await page.goto(address);
    if (address.includes(SUB_PATH)) {
      await page.evaluate("navigator.serviceWorker.ready");
      unplugged.add(origin);
      await page.reload();
    }
    await settle(page);
    return page;
  };
}

/** @param {Page} page */
export async function settle(page) {
  await page.waitForLoadState();
  await page.locator("body:not([aria-busy])").waitFor();
}

/**
 * Presses a button or a link, and waits for what follows. It uses a key, since the page takes no
 * second tap for a while after a first.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function press(page, name) {
  const named = { name, exact: true };
  await page.getByRole("button", named).or(page.getByRole("link", named)).first().press("Enter");
  await settle(page);
}

/**
 * Taps twice on the same spot.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {number} apart in milliseconds
 */
export async function doubleTap(page, name, apart) {
  const button = page.getByRole("button", { name, exact: true }).first();
  await button.click({ trial: true });
  const box = await button.boundingBox();
  assert.ok(box);
  const tap = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  // The gap is the gesture's, however long the first tap takes to be handled.
  await Promise.all([tap(), new Promise((resume) => setTimeout(resume, apart)).then(tap)]);
  await settle(page);
}

/**
 * Presses a button that gives a file, and saves that in a folder under its own name.
 * @param {Page} page
 * @param {string} name
 * @param {string} folder
 */
export async function download(page, name, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/**
 * @param {Page} page
 * @param {string} key
 */
export async function type(page, key) {
  await page.keyboard.press(key);
  await settle(page);
}

/** @param {Page} page */
export async function heading(page) {
  return ((await page.locator("h1").textContent()) ?? "").trim();
}

/**
 * @param {Page} page
 * @param {string | RegExp} words
 */
export function sees(page, words) {
  return page.getByText(words).first().waitFor({ timeout: 10_000 });
}

/**
 * Plays Twenty Questions to its end, and gives the last heading.
 * @param {Page} page
 * @param {string} thing as a guess words it
 * @param {(question: string) => boolean | Promise<boolean>} isTrue
 */
export async function playTwenty(page, thing, isTrue) {
  while (await page.locator(".prompt").count()) {
    const asked = await heading(page);
    if (asked === `Is it ${thing}?`) await press(page, "Yes, that’s it!");
    else if (await page.locator(".occasion").count()) await press(page, "No");
    else await press(page, (await isTrue(asked)) ? "Yes" : "No");
  }
  return heading(page);
}

/** @param {string[]} words */
export const yesTo =
  (...words) =>
  (/** @type {string} */ asked) =>
    words.some((word) => asked.includes(word));

/**
 * Loses a game about something that flies, and names it.
 * @param {Page} page
 * @param {string} name
 */
export async function stump(page, name) {
  assert.equal(await playTwenty(page, "", yesTo("fly")), "You win!");
  await page.getByLabel("What was it?").fill(name);
  await press(page, "Tell me");
}

/**
 * Finds the computer's number by halving, and gives the count of guesses.
 * @param {Page} page
 * @param {number} max
 */
export async function hunt(page, max) {
  for (let [low, high, tries] = [1, max, 1]; ; tries++) {
    const guess = Math.floor((low + high) / 2);
    await page.getByLabel("Enter your guess").fill(String(guess));
    await press(page, "Guess");
    const verdict = await heading(page);
    if (verdict === "You got it!") return tries;
    assert.match(verdict, new RegExp(`^${guess} Your guess is (high|low)\\.$`));
    if (verdict.includes("high")) high = guess - 1;
    else low = guess + 1;
  }
}

/**
 * Answers the computer's guesses, lying at the turns given, and gives the count of guesses.
 * @param {Page} page
 * @param {number} secret
 * @param {number[]} lies
 */
export async function hide(page, secret, lies = []) {
  for (let turn = 1; ; turn++) {
    const guess = Number((await page.locator("h1 em").innerText()).replaceAll(",", ""));
    const isHigh = guess > secret !== lies.includes(turn);
    await press(page, guess === secret ? /^Correct/ : isHigh ? /^High/ : /^Low/);
    if (guess === secret) return turn;
  }
}

/**
 * Checks the page with axe-core, and that it fits a phone, in light and in dark.
 * @param {Page} page
 */
export async function audit(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of /** @type {const} */ ([
    ["dark", 360],
    ["light", 1280],
  ])) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await page.evaluate("axe.run()");
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    assert.deepEqual(found, [], `${await heading(page)}, ${colorScheme}`);
    const needed = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(needed <= width, `${await heading(page)} needs ${needed} pixels of ${width}`);
  }
}
