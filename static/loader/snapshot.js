// Stores a snapshot of Python's memory, taken after its imports, so that later visits skip them.
// Any trouble here ends in an ordinary start. docs/startup.md lists the guards.

import { build } from "./build.js";
import { sha256 } from "./hash.js";
import { buildCache } from "./unpacked.js";

const SNAPSHOT = "python.snapshot";
const ATTEMPTS = "python.snapshot-attempts"; // counts starts from it that never got ready
const MAX_ATTEMPTS = 2;
const WORKER_TIMEOUT_SECONDS = 120;

// The memory holds what Pyodide found this browser able to do, so a new browser needs a new one.
const MADE_FOR = encodeURIComponent(`${build.version} ${navigator.userAgent}`);

// Only engines that the tests run get a snapshot. All browsers on iOS are really Safari.
const iPad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
const engineIsTested = /(Chrome|Firefox)\//.test(navigator.userAgent) && !iPad;

let worthMaking = false;

/** @type {(body: Blob | null, labels: Record<string, string>) => Promise<void>} */
async function storeSnapshot(body, labels) {
  const headers = { ...labels, "Made-For": MADE_FOR };
  await (await buildCache()).put(SNAPSHOT, new Response(body, { headers }));
}

/** Returns this build's and browser's snapshot, unless it is missing, damaged or has failed. */
export async function findSnapshot() {
  try {
    if (!engineIsTested) return undefined;
    const cache = await buildCache();
    const [kept, attempts] = await Promise.all([
      cache.match(SNAPSHOT),
      cache.match(ATTEMPTS).then(async (count) => Number(await count?.text()) || 0),
    ]);
    worthMaking = kept?.headers.get("Made-For") !== MADE_FOR;
    if (!kept || worthMaking || kept.headers.has("Given-Up")) return undefined;
    if (attempts >= MAX_ATTEMPTS) return void giveUpSnapshot();
    worthMaking = true; // until it proves whole
    // Counted first, as a tab that crashes or hangs cannot count afterwards. Leaving resets it.
    const counting = cache.put(ATTEMPTS, new Response(`${attempts + 1}`));
    addEventListener("pagehide", resetAttempts);
    const reading = kept.blob().then((blob) => blob.arrayBuffer()); // one copy fewer than directly
    const [bytes] = await Promise.all([reading, counting]);
    worthMaking = (await sha256(bytes)) !== kept.headers.get("Sha-256");
    return worthMaking ? undefined : bytes;
  } catch {
    return undefined;
  }
}

export const resetAttempts = () =>
  buildCache()
    .then((cache) => cache.delete(ATTEMPTS))
    .catch(() => "no storage, so no snapshot");

/**
 * Notes that this build must do without a snapshot, since a whole one that has failed would fail
 * again. Returns true if the note was stored.
 */
export const giveUpSnapshot = () =>
  storeSnapshot(null, { "Given-Up": "true" }).then(
    () => true,
    () => false,
  );

/**
 * Makes and stores the snapshot in a worker. An embedded game makes none, to save storage.
 * @type {(runtimeUrl: string, parts: PythonParts) => Promise<void>}
 */
export async function makeSnapshot(runtimeUrl, { wasm, library, game }) {
  if (!worthMaking || parent !== window) return;
  let worker, timer;
  try {
    const maker = (worker = new Worker(runtimeUrl, { type: "module" }));
    maker.postMessage({ wasm: await wasm, library: await library, game: await game });
    const { data } = await new Promise((resolve, reject) => {
      Object.assign(maker, { onmessage: resolve, onerror: reject });
      timer = setTimeout(reject, WORKER_TIMEOUT_SECONDS * 1000);
    });
    if (!data) return void (await giveUpSnapshot());
    await resetAttempts();
    await storeSnapshot(data.blob, { "Sha-256": data.sha256 });
  } catch {
    // No worker, or no room: the next visit tries again.
  } finally {
    clearTimeout(timer);
    worker?.terminate();
  }
}
