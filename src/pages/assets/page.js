// Makes the pages quicker to play: keys, moves without a reload, suggestions while typing, and the
// classic tree and the streak that the browser keeps. It knows no rule of any game.

const TREE_KEY = "guesswork-tree";
const TYPING_PAUSE_MS = 120;
const PATIENCE_MS = 30_000;
/** After a tap, the page takes no other for this long, so that a double tap is one action. */
const DOUBLE_TAP_MS = 400;

/**
 * The first element that fits a selector, if it is of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T | null}
 */
function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  return found instanceof type ? found : null;
}

/**
 * Puts words in one of the two regions that a screen reader announces.
 * @param {"spoken" | "trouble"} region
 * @param {string} words
 */
function tell(region, words) {
  document.getElementById(region)?.replaceChildren(words);
}

/**
 * Shows one of the messages that the page brings for its script.
 * @param {string} id
 */
function complain(id) {
  tell("trouble", document.querySelector(`[data-message="${id}"]`)?.textContent ?? "");
}

/**
 * Where pages come from, and where things are stored. An address is a path with its query.
 * @typedef {object} Host
 * @property {boolean} isLocal whether there is no server, so that the browser can load nothing itself
 * @property {() => string} here the address that the browser is at
 * @property {(address: string) => string} href an address as the browser shows it
 * @property {(address: string, form: FormData | null, signal: AbortSignal) =>
 *   Promise<{ address: string, ok: boolean, page: Document } | undefined>} load
 *   gives the page that a request leads to, unless it leads to a file
 * @property {(key: string) => string | null} getItem
 * @property {(key: string, text: string) => void} setItem
 */

/** The server, unless this is an exported game. @type {Host} */
const host = Reflect.get(globalThis, "guessworkHost") ?? {
  isLocal: false,
  here: () => location.pathname + location.search,
  href: (address) => address,
  async load(address, body, signal) {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const { pathname, search } = new URL(response.url);
    return { address: pathname + search, ok: response.ok, page };
  },
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

// Moving from page to page

/** The request under way. @type {AbortController | null} */
let moving = null;

/** When a finger or a mouse last pressed something. Keys and screen readers leave it alone. */
let tappedAt = Number.NEGATIVE_INFINITY;

const { here } = host;
let shownAt = here();

/**
 * Fetches a page and shows it in place of this one. A refusal leaves this one as it is.
 * @param {string} address
 * @param {FormData | null} form what to post
 * @param {"push" | "replace"} entry what becomes of the browser's history
 */
async function go(address, form, entry) {
  moving?.abort();
  looking?.abort();
  const move = new AbortController();
  moving = move;
  setTimeout(() => move.abort(), PATIENCE_MS);
  document.body.setAttribute("aria-busy", "true");
  try {
    const response = await host.load(address, form, move.signal);
    if (!response) return;
    const { page } = response;
    const refusal = page.querySelector("[data-refusal]")?.textContent;
    if (refusal && entry === "push") return tell("trouble", refusal);
    const classic = find("#classic", HTMLFormElement, page);
    const reached = classic?.getAttribute("action") ?? response.address;
    const isNew = entry === "push" && reached !== here();
    if (response.ok) history[isNew ? "pushState" : "replaceState"](null, "", host.href(reached));
    const hasMoved = shownAt !== here();
    shownAt = here();
    show(page);
    storeTree(form?.get("tree"));
    if (hasMoved && (find("h1", HTMLElement)?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
    document.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
  } catch {
    if (moving !== move) return;
    if (host.isLocal) complain("cannot-run");
    else complain(isAnotherTreeShown() ? "tree-unrestored" : "unreachable");
  } finally {
    if (moving === move) {
      moving = null;
      document.querySelector(".pressed")?.classList.remove("pressed");
      takeTapsAgain();
    }
  }
}

/** The style sheet keeps taps off a busy page. */
function takeTapsAgain() {
  const wait = tappedAt + DOUBLE_TAP_MS - performance.now();
  if (wait > 0) setTimeout(takeTapsAgain, wait);
  else if (!moving) document.body.removeAttribute("aria-busy");
}

/** @param {Document} page */
function show(page) {
  const main = document.querySelector("main");
  const fresh = page.querySelector("main");
  if (!main || !fresh) throw new Error("the reply is no page");
  for (const open of main.querySelectorAll("details[id][open]")) {
    page.getElementById(open.id)?.setAttribute("open", "");
  }
  const { scrollLeft = 0, scrollTop = 0 } = document.getElementById("picture") ?? {};
  document.title = page.title;
  document.querySelector(".masthead")?.replaceWith(page.querySelector(".masthead") ?? "");
  tell("trouble", "");

  const box = find("[data-stays]:focus", HTMLInputElement);
  const twin = box && page.getElementById(box.id);
  if (box && twin) {
    box.value = "";
    box.dataset.live = twin.dataset.live ?? "";
    replaceAround(box, twin);
    const news = main.querySelector(".fault") ?? main.querySelector(".speech, h1");
    tell("spoken", news?.textContent ?? "");
  } else {
    main.replaceWith(fresh);
    const heading = fresh.querySelector("h1");
    const next = find("[data-focus]", HTMLElement, fresh);
    heading?.setAttribute("tabindex", "-1");
    (next ?? heading)?.focus({ preventScroll: true });
    const news = fresh.querySelector("[role=status]") ?? (next && heading);
    if (news) tell("spoken", news.textContent ?? "");
  }
  document.getElementById("picture")?.scrollTo(scrollLeft, scrollTop);
  frameTree();
  tradeKept();
}

/**
 * Replaces all of the page but one element, so that a phone's keyboard stays open on it.
 * @param {Element} kept
 * @param {Element} twin its counterpart in the new page
 */
function replaceAround(kept, twin) {
  const [parent, source] = [kept.parentElement, twin.parentElement];
  if (!parent || !source || kept.matches("main")) return;
  const siblings = [...source.childNodes];
  for (const node of [...parent.childNodes]) if (node !== kept) node.remove();
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  replaceAround(parent, source);
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, event.submitter];
  if (!(form instanceof HTMLFormElement)) return;
  if (isAnotherTreeShown()) {
    // The answer was to a question of that other tree, so it is not passed on.
    event.preventDefault();
    return restoreTree();
  }
  if (button?.hasAttribute("data-plain") && !host.isLocal) return;
  event.preventDefault();
  if (moving || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  button?.classList.add("pressed");
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? here();
  find("[data-today]", HTMLInputElement, form)?.setAttribute("value", today());
  const fields = new FormData(form, button);
  if (form.method === "post") return go(action, fields, "push");
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  return go(`${action}?${query}`, null, "push");
});

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (control && event.detail > 0) tappedAt = performance.now();
  const link = control?.closest(host.isLocal ? 'a[href^="#/"]' : "a.button:not([rel])");
  if (!link) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (!moving) go(link.getAttribute("href")?.replace(/^#/, "") ?? "/", null, "push");
});

addEventListener("popstate", () => {
  if (moving || shownAt !== here()) go(here(), treeForm(), "replace");
});

// Keys

document.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // On a page that asks for words, a letter is the first of them.
  if (/^\S$/u.test(event.key)) find("input[data-focus]", HTMLElement)?.focus();
  if (!/^[a-z0-9]$/i.test(event.key)) return;
  const control = find(`[aria-keyshortcuts~="${event.key}" i]`, HTMLElement);
  if (!control) return;
  event.preventDefault();
  control.click();
});

// Suggestions, and results while typing

/** @type {AbortController | null} */
let looking = null;

document.addEventListener("input", async ({ target: box }) => {
  if (!(box instanceof HTMLInputElement) || !box.dataset.live) return;
  looking?.abort();
  looking = new AbortController();
  const { signal } = looking;
  await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
  try {
    const { live, into = "" } = box.dataset;
    const [path, query] = live.split("?");
    const fields = new URLSearchParams(query);
    fields.set(box.name, box.value);
    const address = `${path}?${fields}`;
    const found = (await host.load(address, null, signal))?.page.getElementById(into);
    if (!found || !box.isConnected) return;
    document.getElementById(into)?.replaceWith(found);
    tell("spoken", found.dataset.spoken ?? "");
    if (box.type === "search") history.replaceState(null, "", host.href(address));
  } catch {
    // Typing went on, or the server is away; the form works without suggestions.
  }
});

document.addEventListener("click", ({ target: chip }) => {
  if (!(chip instanceof HTMLElement) || !chip.dataset.fill) return;
  const box = find(`[data-into="${chip.parentElement?.id}"]`, HTMLInputElement);
  if (!box) return;
  box.value = chip.dataset.fill;
  box.focus();
  chip.parentElement?.replaceChildren();
});

// The daily puzzle

/** The date where the player is, as 2026-01-31. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Sends a text that the browser keeps to the piece that asks for it, and keeps what comes back. */
async function tradeKept() {
  const piece = find("[data-keeps]", HTMLElement);
  if (!piece) return;
  const { keeps = "", from = "" } = piece.dataset;
  try {
    const [path, query] = from.split("?");
    const fields = new URLSearchParams(query);
    fields.set("kept", host.getItem(keeps) ?? "");
    fields.set("today", today());
    const reply = await host.load(`${path}?${fields}`, null, AbortSignal.timeout(PATIENCE_MS));
    const fresh = reply?.page.getElementById(piece.id);
    if (!fresh?.dataset.kept) return;
    // A piece that only shows the text stores nothing, and so cannot undo a later one.
    if (fresh.dataset.kept !== fields.get("kept")) host.setItem(keeps, fresh.dataset.kept);
    piece.replaceWith(fresh);
  } catch {
    // There is no storage, or the server is away; the result stands without a streak.
  }
}

document.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLElement) || !button.dataset.copies) return;
  const source = document.getElementById(button.dataset.copies);
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
  } catch {
    // A page on plain HTTP has no clipboard. If this fails too, the text stays selected.
    getSelection()?.selectAllChildren(source);
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
  tell("spoken", button.textContent);
});

// The classic game's tree

/** The visitor's tree, where the browser would not store it. @type {string | null} */
let unstored = null;

function keptTree() {
  try {
    return unstored ?? host.getItem(TREE_KEY);
  } catch {
    return null;
  }
}

/** A form that holds the visitor's tree, if this is the classic game and they have one. */
function treeForm() {
  const tree = here().split("?")[0] === "/classic" ? keptTree() : null;
  if (tree === null) return null;
  const form = new FormData();
  form.set("tree", tree);
  return form;
}

/** Whether the page plays a tree other than the one that the visitor has. */
function isAnotherTreeShown() {
  const [shown, kept] = [find("#classic [name=tree]", HTMLInputElement), keptTree()];
  return shown !== null && kept !== null && shown.value !== kept;
}

/**
 * Stores a tree that the visitor asked for, or that grew from the one that is stored.
 * @param {FormDataEntryValue | null | undefined} sent the tree that the request brought
 */
function storeTree(sent) {
  const change = find("#classic", HTMLElement)?.dataset.changed;
  const tree = find("#classic [name=tree]", HTMLInputElement)?.value;
  if (!change || tree === undefined) return;
  if (change === "grown" && (keptTree() ?? sent) !== sent) {
    restoreTree().then(() => complain("tree-changed"));
    return;
  }
  try {
    host.setItem(TREE_KEY, tree);
    unstored = null;
  } catch {
    unstored = tree;
    complain("tree-unstored");
  }
}

/** Fits the tree to its frame as far as it stays legible, and shows the end of the lit path. */
function frameTree() {
  const picture = document.getElementById("picture");
  const drawing = find("#picture svg", SVGSVGElement);
  const tip = [...document.querySelectorAll(".node.taken")].at(-1);
  if (!picture || !drawing || !tip) return;
  const { width, height } = drawing.viewBox.baseVal;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const fit = Math.min((picture.offsetWidth - 6) / width, (picture.offsetHeight - 6) / height);
  const scale = Math.min(Math.max(fit, 0.7 * rem), 1.3 * rem);
  Object.assign(drawing.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  const [frame, box] = [picture.getBoundingClientRect(), tip.getBoundingClientRect()];
  picture.scrollBy({
    left: box.left + box.width / 2 - (frame.left + frame.width / 2),
    top: box.top + box.height / 2 - (frame.top + frame.height / 2),
    behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth",
  });
}

/** Shows the visitor's own tree, if the page came with another. */
async function restoreTree() {
  if (isAnotherTreeShown()) await go(here(), treeForm(), "replace");
}

document.addEventListener("change", ({ target: box }) => {
  if (!(box instanceof HTMLInputElement) || !box.files?.[0]) return;
  const isTooLarge = box.files[0].size > Number(box.dataset.most);
  tell("trouble", isTooLarge ? (box.dataset.tooLarge ?? "") : "");
  if (isTooLarge) box.value = "";
});

addEventListener("storage", restoreTree);
addEventListener("pageshow", (event) => event.persisted && restoreTree());
addEventListener("resize", frameTree);
storeTree(null);
frameTree();
tradeKept();
if (host.isLocal) go(here(), treeForm(), "replace");
else restoreTree();
