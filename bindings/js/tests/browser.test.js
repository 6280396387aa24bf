// The package's files, served as they are, in a real browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { Engine } from "guesswork";
import { chromium } from "playwright-core";

const ROOT = new URL("..", import.meta.resolve("guesswork"));
const PAGE = `<!doctype html>
<script type="module">
  import { Engine } from "./src/index.js";
  const game = (await Engine.create()).start("animals");
  while (!game.finished) game.answer("no");
  document.body.append(Object.assign(document.createElement("output"), { value: game.save() }));
</script>`;

test("a game is played in a browser, and resumes in Node", async (t) => {
  const server = createServer(async ({ url = "/" }, response) => {
    const path = new URL(url, "http://localhost").pathname;
    response.setHeader("content-type", /js$/.test(path) ? "text/javascript" : "text/html");
    response.end(await readFile(new URL(`.${path}`, ROOT)).catch(() => PAGE));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");

  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? found });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => t.diagnostic(error.message));
  await page.goto(`http://127.0.0.1:${Object(server.address()).port}/`);

  const game = (await Engine.create()).resume((await page.textContent("output")) ?? "");
  assert.deepEqual([game.finished, game.history.length > 5], [true, true]);
});
