// The service worker of an exported folder. It serves the game's own files from the network when
// that answers, so that a newer export shows at once, and otherwise from its copy.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const CACHE = `guesswork ${FOLDER}`;
const FILES = ["index.html", "manifest.json", "icon.png", "icon.svg"];
/** How long a network that neither answers nor fails is waited for. */
const PATIENCE_MS = 3000;

/**
 * Fetches a file, and keeps a copy.
 * @param {string} file
 */
async function refresh(file) {
  const reply = await fetch(file, { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  const plain = new Response(await reply.blob(), { headers: reply.headers });
  const copy = plain.clone();
  await caches
    .open(CACHE)
    .then((cache) => cache.put(file, copy))
    .catch(() => "with storage full, it still plays online");
  return plain;
}

/**
 * @param {string} file
 * @param {Promise<Response>} fresh
 */
async function freshOrKept(file, fresh) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resume) => setTimeout(resume, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === FOLDER ? FILES[0] : FILES.find((name) => address === FOLDER + name);
  if (!file) return;
  const fresh = refresh(file);
  event.waitUntil(Promise.allSettled([fresh]));
  event.respondWith(freshOrKept(file, fresh));
});
