// The three places that the pages run in: a server, an exported file and an exported folder.
// Each gives an address to which a page's path can be added. Everything goes over loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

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

export const PROGRAM = process.env.GUESSWORK_BIN ?? repo("target/debug/guesswork");

/**
 * A new folder, and a way to run the program in it.
 * @param {Scope} scope
 */
export function workshop(scope) {
  const cwd = mkdtempSync(join(tmpdir(), "guesswork-"));
  scope.after(() => rmSync(cwd, { recursive: true, maxRetries: 5 }));
  return {
    cwd,
    run: (/** @type {string[]} */ words, input = "") =>
      execFileSync(PROGRAM, words, {
        cwd,
        input,
        stdio: "pipe",
        encoding: "utf8",
        maxBuffer: 1 << 28,
      }),
  };
}

/**
 * A workshop with `sheet.csv`, and `store.db` made of it.
 * @param {Scope} scope
 * @param {string | null} sheet or null for the built-in pack
 */
export function stocked(scope, sheet) {
  const shop = workshop(scope);
  writeFileSync(join(shop.cwd, "sheet.csv"), sheet ?? "");
  shop.run(["import", sheet ? "sheet.csv" : "--builtin", "--db", "store.db"]);
  return shop;
}

/**
 * Starts a server on a new store.
 * @param {Scope} scope
 * @param {string | null} sheet what the store holds, or null for the built-in pack
 * @param {string[]} flags
 */
export function serve(scope, sheet = PETS, flags = []) {
  return start(scope, () => stocked(scope, sheet).cwd, ["--db", "store.db", ...flags]);
}

/**
 * Starts a server on a file, which keeps no lessons.
 * @param {Scope} scope
 * @param {string} path
 */
export function serveFile(scope, path) {
  return start(scope, () => workshop(scope).cwd, [path]);
}

/**
 * @param {Scope} scope
 * @param {() => string} makeFolder gives where it runs, which is removed only after it has stopped
 * @param {string[]} flags
 */
async function start(scope, makeFolder, flags) {
  const words = ["serve", "--port", "0", "--rate", "0", ...flags];
  scope.after(async () => {
    server.kill("SIGKILL");
    await gone;
  });
  const server = spawn(PROGRAM, words, {
    cwd: makeFolder(),
    env: { ...process.env, GUESSWORK_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const gone = once(server, "exit");
  for await (const address of createInterface(server.stdout)) return address;
  throw new Error("the server did not start");
}

/**
 * Exports a new store as one file.
 * @param {Scope} scope
 * @param {string | null} sheet
 */
export async function file(scope, sheet = PETS) {
  return `${pathToFileURL(exported(scope, sheet, "html", "game.html"))}#`;
}

/**
 * @param {Scope} scope
 * @param {string | null} sheet
 * @param {string} format
 * @param {string} name
 */
export function exported(scope, sheet, format, name) {
  const { cwd, run } = stocked(scope, sheet);
  run(["export", ...(sheet ? ["sheet.csv"] : ["--db", "store.db"]), "--to", format, "-o", name]);
  return join(cwd, name);
}

export const SUB_PATH = "/class/games/";
/** The static hosts that cannot be reached, by their origin. @type {Set<string>} */
export const unplugged = new Set();

/**
 * Exports a new store as a folder, and serves that under a sub-path.
 * @param {Scope} scope
 * @param {string | null} sheet
 */
export async function folder(scope, sheet = PETS) {
  return `${await hostFolder(scope, exported(scope, sheet, "site", "public"))}${SUB_PATH}#`;
}

/**
 * A static host with a folder under the sub-path, and at its root a page that frames it.
 * @param {Scope} scope
 * @param {string} root
 */
export async function hostFolder(scope, root) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const host = createServer(({ url = "", socket }, reply) => {
    if (unplugged.has(origin)) return socket.destroy();
    const path = join(root, url === SUB_PATH ? "index.html" : basename(url));
    reply.setHeader("content-type", types[url === "/" ? ".html" : extname(path)] ?? "text/plain");
    if (url === "/") return reply.end(`<iframe src="${SUB_PATH}" width=900 height=700></iframe>`);
    if (url.startsWith(SUB_PATH) && existsSync(path)) return reply.end(readFileSync(path));
    return reply.writeHead(404).end();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const origin = `http://127.0.0.1:${port}`;
  scope.after(() => {
    unplugged.delete(origin);
    host.close().closeAllConnections();
  });
  return origin;
}

export const PLACES = [
  { place: "on the server", open: serve, javaScriptEnabled: true },
  { place: "in the file", open: file, javaScriptEnabled: true },
  { place: "in the folder, offline", open: folder, javaScriptEnabled: true },
];

/** Every place, and the server without script too. */
export const WAYS = [...PLACES, { place: "without script", open: serve, javaScriptEnabled: false }];
