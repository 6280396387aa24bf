// Times an exported game of the built-in pack in Chromium, beside the program's own launch.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { stocked } from "./places.js";
import { launch } from "./support.js";

const RUNS = 3;
/** How long the player reads a question. */
const READING_MS = 300;

/** @type {(() => unknown)[]} */
const cleanUps = [];
const { cwd, run } = stocked({ after: (cleanUp) => cleanUps.push(cleanUp) }, null);
run(["export", "--db", "store.db", "--to", "html", "-o", "game.html"]);
console.log(`The file: ${statSync(`${cwd}/game.html`).size} bytes`);

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  console.log(
    `${what}: median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`,
  );
}

const launches = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  run(["api", "--db", "store.db"], '{"op":"next"}\n');
  return performance.now() - start;
});
report("The program, to its first question", launches);

/**
 * Runs in the page: plays one game, and times each move from the press to the new page.
 * @param {number} readingMs
 */
async function timeGame(readingMs) {
  const shown = () =>
    new Promise((resume) =>
      new MutationObserver(resume).observe(document.body, { childList: true }),
    );
  await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  while (!document.querySelector(".prompt")) await shown();
  const times = [performance.now()];
  while (document.querySelector(".prompt")) {
    // A move that falls due while the page is busy has waited since then.
    const due = performance.now() + readingMs;
    await new Promise((resume) => setTimeout(resume, readingMs));
    const key = times.length % 3 === 0 && !document.querySelector(".occasion") ? "y" : "n";
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await shown();
    times.push(performance.now() - due);
  }
  return times;
}

const browser = await launch();
for (const rate of [1, 4]) {
  /** @type {number[][]} */
  const games = [];
  for (let seed = 0; seed < RUNS; seed++) {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await page.addInitScript(`globalThis.timed = (${timeGame})(${READING_MS})`);
    await page.goto(`${pathToFileURL(`${cwd}/game.html`)}#/play?seed=${seed}`);
    games.push(await page.evaluate("timed"));
    await page.close();
  }
  report(
    `Slowed ${rate} times, the first question`,
    games.map((times) => times[0]),
  );
  report(
    `Slowed ${rate} times, the second`,
    games.map((times) => times[1]),
  );
  report(
    `Slowed ${rate} times, later moves`,
    games.flatMap((times) => times.slice(2)),
  );
}
await browser.close();
for (const cleanUp of cleanUps) await cleanUp();
