// Photographs the pages at a phone's size and a desktop's, in light and in dark:
//   npm run screenshots -- FOLDER

import { join } from "node:path";
import { serveFile } from "./places.js";
import {
  heading,
  hide,
  hunt,
  launch,
  playTwenty,
  press,
  repo,
  sees,
  serve,
  settle,
  TOKEN,
} from "./support.js";

const folder = process.argv[2] ?? repo("target/screenshots");
/** @type {(() => unknown)[]} */
const cleanUps = [];
/** @type {import("./places.js").Scope} */
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const site = await serve(scope, null, ["--review"]);
const browser = await launch();
const page = await browser.newPage({ reducedMotion: "reduce" });

/** @param {string} name */
async function shoot(name) {
  await page.mouse.move(0, 0);
  for (const [size, width, height] of /** @type {const} */ ([
    ["phone", 360, 680],
    ["desktop", 1280, 760],
  ])) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: join(folder, `${name}-${size}-${colorScheme}.png`),
        fullPage: true,
      });
    }
  }
}

/** @param {string} path */
async function open(path) {
  await page.goto(site + path);
  await settle(page);
}

async function twenty() {
  await open("/thing?name=penguin");
  await shoot("thing");
  const truths = await page.locator(".group.for a").allTextContents();
  await open("/play?seed=1");
  let turn = 0;
  await playTwenty(page, "a penguin", async (question) => {
    if (++turn === 7) {
      await page.locator("#peek summary").click();
      await shoot("question");
    }
    return truths.includes(question) !== (turn === 8);
  });
  await shoot("ending");
  await page.goBack();
  await sees(page, "Yes, that’s it!");
  await shoot("guess");
  await open("/play?seed=1");
  await playTwenty(page, "", (question) => truths.includes(question));
  await page.getByLabel("What was it?").fill("pengu");
  await page.locator("#found button").first().waitFor();
  await shoot("lost");
  await page.getByLabel("What was it?").fill("pinguin");
  await press(page, "Tell me");
  await shoot("close");
  await press(page, /^No, I mean/);
  if ((await heading(page)).startsWith("Help")) {
    await shoot("twin");
    await press(page, "Skip the question");
  }
}

async function reverse() {
  await open("/reverse");
  for (const text of [
    "is it alive",
    "smaller than a car",
    "made of metal?",
    "is it hot at night",
  ]) {
    await page.getByLabel("Your question or guess").fill(text);
    await press(page, "Ask");
  }
  await shoot("reverse");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "I give up");
  await shoot("reverse-ending");
}

async function identify() {
  await page.goto(`${await serveFile(scope, repo("examples/garden-birds.csv"))}/identify`);
  await page.getByRole("checkbox", { name: "yellow", exact: true }).first().check();
  await sees(page, "birds fit");
  await shoot("identify");
}

async function hilo() {
  await open("/hilo?max=1000&lies=1&coach=on");
  await page.getByText("Change the rules").click();
  await shoot("hilo-rules");
  for (const guess of ["300", "650"]) {
    await page.getByLabel("Enter your guess").fill(guess);
    await press(page, "Guess");
  }
  await shoot("hilo-hunt");
  await hunt(page, 1000);
  await shoot("hilo-coach");
  await press(page, "I have a number");
  for (const reply of [/^Low/, /^High/, /^High/, /^Low/, /^High/, /^Low/]) await press(page, reply);
  await shoot("hilo-guess");
  for (let undone = 0; undone < 6; undone++) await press(page, "Undo");
  await hide(page, 594, [2]);
  await shoot("hilo-round");
  await press(page, "See the results");
  await shoot("hilo-results");
  await open("/hilo?max=1000000000000000000&lies=3");
  await shoot("hilo-vast");
}

async function classic() {
  await open("/classic");
  for (const answer of ["Yes", "Yes"]) await press(page, answer);
  await shoot("classic-guess");
  await press(page, "No");
  await page.getByLabel("What was it?").fill("bumblebee");
  await page.getByLabel("What question").fill("Does it buzz?");
  await shoot("classic-lost");
  await press(page, "Teach me");
  await shoot("classic");
}

try {
  for (const [name, path] of [
    ["home", "/"],
    ["things", "/things"],
    ["daily", "/daily"],
    ["match", "/match"],
    ["make", "/make"],
    ["door", "/owner"],
    ["missing", "/nowhere"],
  ]) {
    await open(path);
    await shoot(name);
  }
  await twenty();
  await reverse();
  await identify();
  await hilo();
  await classic();
  await open(`/enter?key=${TOKEN}`);
  await shoot("review");
  await open("/thing?name=owl");
  await page.getByText("Edit this thing").click();
  await shoot("editor");
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) await cleanUp();
}
