// A server of its own and a real browser for each test. Everything goes over loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ after: (cleanUp: () => unknown) => void }} Scope */

export const TOKEN = "a-token-for-the-tests";
export const PETS = `thing,Does it fly?,Does it swim?,Does it have fur?
owl,1,0,0
duck,1,1,0
cod,0,1,0
cat,0,0,1
otter,0,1,1
`;

/** @param {string} path a path in the repository */
export const repo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const PROGRAM = process.env.GUESSWORK_BIN ?? repo("target/debug/guesswork");

/**
 * Starts a server on a new store, and gives its address.
 * @param {Scope} scope
 * @param {string | null} sheet what the store holds, or null for the built-in pack
 * @param {string[]} flags
 */
export async function serve(scope, sheet = PETS, flags = []) {
  const cwd = mkdtempSync(join(tmpdir(), "guesswork-"));
  writeFileSync(join(cwd, "sheet.csv"), sheet ?? "");
  const store = ["--db", "store.db"];
  execFileSync(PROGRAM, ["import", sheet ? "sheet.csv" : "--builtin", ...store], {
    cwd,
    stdio: "pipe",
  });
  const server = spawn(PROGRAM, ["serve", "--port", "0", "--rate", "0", ...store, ...flags], {
    cwd,
    env: { ...process.env, GUESSWORK_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const gone = once(server, "exit");
  scope.after(async () => {
    server.kill("SIGKILL");
    await gone;
    rmSync(cwd, { recursive: true });
  });
  for await (const address of createInterface(server.stdout)) return address;
  throw new Error("the server did not start");
}

export function launch() {
  const places = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, "install chromium, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** One browser for a file of tests, and a way to open a page in it as a new visitor. */
export async function visitors() {
  const browser = await launch();
  after(() => browser.close());
  /**
   * The test fails if the page throws, breaks its security policy, or asks another site.
   * @param {Scope} scope
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  return async (scope, address, options = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on(
      "request",
      (sent) => new URL(sent.url()).hostname === "127.0.0.1" || faults.push(sent.url()),
    );
    scope.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(address);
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
 * Presses a button, or a link that looks like one, and waits for what follows.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function press(page, name) {
  const named = { name, exact: true };
  await page.getByRole("button", named).or(page.getByRole("link", named)).first().click();
  await settle(page);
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
    // Unlike a key, a click waits for the page that it loads, which matters without script.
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
