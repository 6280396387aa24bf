// Stands in for the server in an exported game: what `page.js` would fetch, the module answers.
// A page's address is the part of the browser's address after the #.

import { fromBase85, Game, instantiate } from "./module.mjs";
import { Lessons } from "./storage.js";

const isTrial = document.querySelector("#bundle[data-trial]") !== null;
/** What keeps this game's storage apart from another's, and the same for a newer export. */
const scope = location.pathname.replace(/index\.html$/, "");
const lessons = new Lessons(isTrial ? null : scope, () => {
  document.getElementById("unkept")?.removeAttribute("hidden");
});

/**
 * The bytes that the document holds under an id.
 * @param {string} id
 */
function embedded(id) {
  return fromBase85(document.getElementById(id)?.textContent ?? "");
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unzip(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function wake() {
  const module = embedded("module");
  const [instance, bundle] = await Promise.all([
    unzip(module).then(instantiate),
    unzip(embedded("bundle")),
  ]);
  const game = new Game(instance, new Uint8Array(bundle), module);
  if (lessons.held !== undefined) game.restore(lessons.held);
  return game;
}

let waking = wake();
let isPrepared = false;

/**
 * @param {string} address
 * @param {FormData | null} form
 */
async function ask(address, form) {
  // Browsers send a file field in which nothing was chosen as a file with no name.
  const sent = [...(form ?? [])].filter(([, value]) => typeof value === "string" || value.name);
  /** @type {[string, string | Uint8Array][]} */
  const fields = [];
  for (const [name, value] of sent) {
    fields.push([name, value instanceof File ? new Uint8Array(await value.arrayBuffer()) : value]);
  }
  const game = await waking;
  try {
    return await lessons.around(game, form !== null, () => game.page(address, form && fields));
  } catch (error) {
    // A module that stopped halfway is of no more use.
    waking = wake();
    throw error;
  } finally {
    // The first page is drawn first, and the player reads it meanwhile.
    if (!isPrepared) requestAnimationFrame(() => setTimeout(() => game.prepare(), 30));
    isPrepared = true;
  }
}

/**
 * Makes a document's links work here, in a new tab too.
 * @param {Document} page
 */
function relink(page) {
  for (const link of page.querySelectorAll('a[href^="/"]')) {
    link.setAttribute("href", `#${link.getAttribute("href")}`);
  }
  return page;
}

/** @param {import("./module.mjs").Reply} reply */
function handOver(reply) {
  const type = reply.kind === "game" ? "text/html" : "application/octet-stream";
  // The address is never revoked, so that a tab which shows it can be reloaded.
  const href = URL.createObjectURL(new Blob([reply.text], { type }));
  const link = Object.assign(document.createElement("a"), { href });
  if (reply.kind === "download") link.download = reply.name;
  else link.target = "_blank";
  link.click();
}

/** @type {Map<string, string>} */
const unstored = new Map();

/** @type {import("./page.js").Host} */
const host = {
  isLocal: true,
  here: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  href: (address) => `${location.href.split("#")[0]}#${address}`,
  async load(address, form, signal) {
    const reply = await ask(address, form);
    signal.throwIfAborted();
    if (reply.kind !== "page") return void handOver(reply);
    return { ...reply, page: relink(new DOMParser().parseFromString(reply.text, "text/html")) };
  },
  getItem: (key) => (isTrial ? (unstored.get(key) ?? null) : localStorage.getItem(key + scope)),
  setItem: (key, text) =>
    isTrial ? unstored.set(key, text) : localStorage.setItem(key + scope, text),
};
Object.assign(globalThis, { guessworkHost: host });

relink(document);
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.querySelector("h1[tabindex]"))?.focus();
});

if (document.querySelector("link[rel=manifest]")) {
  // Where workers are forbidden, as on plain HTTP, it still plays online.
  waking.then(() => navigator.serviceWorker.register("offline.js")).catch(() => {});
}
