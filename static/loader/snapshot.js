// Keeps a picture of Python's memory, taken after its imports, so that later visits skip them.
// Every trouble here ends in an ordinary start. docs/startup.md has the whole story.

import { build } from "./build.js";
import { sha256 } from "./hash.js";
import { buildCache } from "./unpacked.js";

const SNAPSHOT = "python.snapshot";
const STRIKES = "python.snapshot-strikes"; // starts from it that began, and were never ready
const MOST_STRIKES = 2;
const MAKING_SECONDS = 120;

// The memory holds what Pyodide found this browser able to do, so a new browser needs a new one.
const MADE_FOR = encodeURIComponent(`${build.version} ${navigator.userAgent}`);

// Only engines that the tests run. All browsers on iOS are Safari, whatever an iPad calls itself.
const iPad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
const engineIsTested = /(Chrome|Firefox)\//.test(navigator.userAgent) && !iPad;

let worthMaking = false;

/** @type {(body: Blob | null, facts: Record<string, string>) => Promise<void>} */
async function keep(body, facts) {
  const headers = { ...facts, "Made-For": MADE_FOR };
  await (await buildCache()).put(SNAPSHOT, new Response(body, { headers }));
}

/** The snapshot, if there is one for this build and browser, it is whole, and it has behaved. */
export async function findSnapshot() {
  try {
    if (!engineIsTested) return undefined;
    const cache = await buildCache();
    const [kept, strikes] = await Promise.all([
      cache.match(SNAPSHOT),
      cache.match(STRIKES).then(async (count) => Number(await count?.text()) || 0),
    ]);
    worthMaking = kept?.headers.get("Made-For") !== MADE_FOR;
    if (!kept || worthMaking || kept.headers.has("Given-Up")) return undefined;
    if (strikes >= MOST_STRIKES) return void giveUpSnapshot();
    worthMaking = true; // until it proves whole
    // Counted first, as a tab that crashes or hangs cannot count afterwards. Leaving is no fault.
    const counting = cache.put(STRIKES, new Response(`${strikes + 1}`));
    addEventListener("pagehide", forgetStrikes);
    const reading = kept.blob().then((blob) => blob.arrayBuffer()); // one copy fewer than directly
    const [bytes] = await Promise.all([reading, counting]);
    worthMaking = (await sha256(bytes)) !== kept.headers.get("Sha-256");
    return worthMaking ? undefined : bytes;
  } catch {
    return undefined;
  }
}

export const forgetStrikes = () =>
  buildCache()
    .then((cache) => cache.delete(STRIKES))
    .catch(() => "no storage, so no snapshot");

/**
 * A whole snapshot that fails would fail again, so this build does without. Whether that is noted.
 */
export const giveUpSnapshot = () =>
  keep(null, { "Given-Up": "true" }).then(
    () => true,
    () => false,
  );

/**
 * In a worker, where nobody waits for it. A guest in someone else's page does not take the room.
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
      timer = setTimeout(reject, MAKING_SECONDS * 1000);
    });
    if (!data) return void (await giveUpSnapshot());
    await forgetStrikes();
    await keep(data.blob, { "Sha-256": data.sha256 });
  } catch {
    // No worker, or no room: the next visit tries again.
  } finally {
    clearTimeout(timer);
    worker?.terminate();
  }
}
