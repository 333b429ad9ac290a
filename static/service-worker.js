// Serves one version of the site, whole, from a cache. A new version is a new worker, which
// waits with a full cache of its own until a page says that nobody would be interrupted.
// The build puts BUILD in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `gorila ${new URL(scope).pathname} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = scope; // not index.html, which some hosts redirect

/** The hash of each file, by address. */
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [scope + name, hash]));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @type {(url: string, cacheName: string) => Promise<Response | undefined>} */
const find = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** @param {string} url */
async function findInOurCaches(url) {
  const found = await Promise.all((await ourCaches()).map((name) => find(url, name)));
  return found.find(Boolean);
}

/** @param {string} url */
async function fetchChecked(url) {
  if (url === PAGE) {
    // Hosts add things to HTML, so the page is known by its version instead of a hash.
    const page = await fetch(url, { cache: "no-cache" });
    if (page.ok && (await page.clone().text()).includes(BUILD.version)) return page;
    throw new Error("The page on the server belongs to another version");
  }
  const integrity = FILES.get(url);
  if (!url.startsWith(`${scope}assets/`)) return fetch(url, { integrity, cache: "no-cache" });
  // An asset is named after its content, so a copy from an older version, or from the browser's
  // own cache, is as good as a new one.
  return (
    (await findInOurCaches(url)) ??
    fetch(url, { integrity, cache: "force-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    )
  );
}

async function storeMissingFiles() {
  const cache = await caches.open(CACHE);
  for (const url of [PAGE, ...FILES.keys()]) {
    if (!(await find(url, CACHE))) await cache.put(url, await fetchChecked(url));
  }
}

async function install() {
  try {
    await storeMissingFiles();
  } catch (error) {
    await caches.delete(CACHE); // the version in use stays, and a later visit tries again
    throw error;
  }
}

async function activate() {
  for (const name of await ourCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "store") {
    event.waitUntil(storeMissingFiles().then(() => event.source?.postMessage("stored")));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (request.method !== "GET" || (url !== PAGE && !FILES.has(url))) return;
  const stored = find(url, CACHE).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
