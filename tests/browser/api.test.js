import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { repo, serve, TOKEN, visitors } from "./support.js";

const visit = await visitors();

/**
 * Plays the client in the manual, and gives all that it said.
 * @param {string} site
 * @param {(line: string) => string} answer
 */
async function playClient(site, answer) {
  const manual = readFileSync(repo("docs/server.md"), "utf8");
  const code = manual.split("```js\n")[1].split("```")[0];
  const client = spawn(process.execPath, ["--input-type=module", "--eval", code], {
    env: { ...process.env, GUESSWORK_URL: site },
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 60_000,
  });
  let said = "";
  for await (const line of createInterface(client.stdout)) {
    said += `${line}\n`;
    if (line.endsWith("?")) client.stdin.write(`${answer(line)}\n`);
  }
  assert.ok(!client.killed, "the client ends by itself");
  return said;
}

test("the client in the manual wins a game and teaches it", async (t) => {
  const said = await playClient(await serve(t), (line) => (/fly|swim|duck/.test(line) ? "y" : "n"));
  assert.match(said, /Is it a duck\?\nGot it! The lesson is applied\.\n$/);
});

test("the client in the manual teaches the built-in pack nothing by a lost game", async (t) => {
  const site = await serve(t, null);
  const headers = { authorization: `Bearer ${TOKEN}` };
  const log = async () => (await fetch(`${site}/owner`, { headers })).text();
  const before = await log();
  assert.match(await playClient(site, () => ""), /\?\nYou win\.\n$/);
  assert.equal(await log(), before);
});

test("only a site that the owner names can teach from its own page", async (t) => {
  const [friend, stranger] = await Promise.all(
    [0, 1].map(async () => {
      const other = createServer((_, reply) => reply.end("another site")).listen(0, "127.0.0.1");
      t.after(() => other.close().closeAllConnections());
      await new Promise((listening) => other.once("listening", listening));
      return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (other.address()).port}`;
    }),
  );
  const site = await serve(t, undefined, ["--allow-origin", friend]);
  const url = `${site}/api/v1/learn`;
  const status = await (await visit(t, friend, { mayAsk: url })).evaluate(async (url) => {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(url, { method: "POST", headers, body: '{"thing":"yak"}' });
    return (await reply.json()).status;
  }, url);
  assert.equal(status, "applied");
  await (await visit(t, stranger, { mayAsk: url })).evaluate(async (url) => {
    await fetch(url, { method: "POST", mode: "no-cors", body: '{"thing":"gnu"}' });
  }, url);
  assert.equal((await fetch(`${site}/thing?name=yak`)).status, 200);
  assert.equal((await fetch(`${site}/thing?name=gnu`)).status, 404);
});
