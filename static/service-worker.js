// The service worker, which serves one whole version of the site from a cache. A new version is a
// new worker, which waits with a full cache of its own until a page says that no tab is in use.
// The workshop's files are stored only once it has been visited.
// The build puts BUILD in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `gorila ${new URL(scope).pathname} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = scope; // index.html is kept under this address too
const WORKSHOP_PAGE = `${scope}workshop/`;

/** @param {Record<string, string>} files */
const byAddress = (files) => new Map(Object.entries(files).map(([at, hash]) => [scope + at, hash]));
const [GAME_FILES, WORKSHOP_FILES] = [BUILD.files, BUILD.workshop].map(byAddress);
/** The hash of each file, by address. */
const FILES = new Map([...GAME_FILES, ...WORKSHOP_FILES]);
/** @param {string} url */
const isPage = (url) => url === PAGE || url === WORKSHOP_PAGE;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @type {(url: string, cacheName: string) => Promise<Response | undefined>} */
const find = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** @param {string} url */
async function findInOurCaches(url) {
  const found = await Promise.all((await ourCaches()).map((name) => find(url, name)));
  return found.find(Boolean);
}

/**
 * Fetches a page. Some web hosts serve only one of its two addresses, or redirect.
 * @param {string} folder
 */
async function fetchPage(folder) {
  for (const url of [`${folder}index.html`, folder]) {
    const page = await fetch(url, { cache: "reload" }).catch(() => undefined);
    // Web hosts add things to HTML, so the page is known by its version instead of a hash.
    if (page?.ok && (await page.clone().text()).includes(BUILD.version)) {
      return new Response(page.body, page); // a browser will not open one that was redirected
    }
  }
  throw new Error("The page on the server belongs to another version");
}

/** @param {string} url */
async function fetchChecked(url) {
  if (isPage(url)) return fetchPage(url);
  const integrity = FILES.get(url);
  // An asset is named after its content, so a copy from an older version, or from the browser's
  // own cache, is as good as a new one. A copy that fails its hash is fetched again.
  const isAsset = url.startsWith(`${scope}assets/`);
  return (
    (isAsset && (await findInOurCaches(url))) ||
    fetch(url, { integrity, cache: isAsset ? "force-cache" : "no-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    )
  );
}

async function storeMissingFiles(withWorkshop = false) {
  const cache = await caches.open(CACHE);
  withWorkshop ||= Boolean(await findInOurCaches(WORKSHOP_PAGE));
  // The workshop's page comes last, so that it is never stored without its files.
  const workshop = withWorkshop ? [...WORKSHOP_FILES.keys(), WORKSHOP_PAGE] : [];
  for (const url of [PAGE, ...GAME_FILES.keys(), ...workshop]) {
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
  if (event.data === "store" || event.data === "store workshop") {
    const storing = storeMissingFiles(event.data === "store workshop");
    event.waitUntil(storing.then(() => event.source?.postMessage("stored")));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (request.method !== "GET" || !(isPage(url) || FILES.has(url))) return;
  const stored = find(url, CACHE).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
