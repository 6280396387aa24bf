import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { repo, serve, visitors } from "./support.js";

const visit = await visitors();

test("the client in the manual wins a game and teaches it", async (t) => {
  const manual = readFileSync(repo("docs/server.md"), "utf8");
  const input = manual.split("```js\n")[1].split("```")[0];
  const env = { ...process.env, GUESSWORK_URL: await serve(t) };
  const said = execFileSync(process.execPath, ["--input-type=module"], { input, env });
  assert.match(said.toString(), /Is it a duck\? yes\nThe lesson is applied\.\n$/);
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
  const status = await (await visit(t, friend)).evaluate(async (url) => {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(url, { method: "POST", headers, body: '{"thing":"yak"}' });
    return (await reply.json()).status;
  }, url);
  assert.equal(status, "applied");
  await (await visit(t, stranger)).evaluate(async (url) => {
    await fetch(url, { method: "POST", mode: "no-cors", body: '{"thing":"gnu"}' });
  }, url);
  assert.equal((await fetch(`${site}/thing?name=yak`)).status, 200);
  assert.equal((await fetch(`${site}/thing?name=gnu`)).status, 404);
});
