// Keeps unpacked copies of the big files in Cache Storage, so that only a first visit waits for
// the decompressor. Where storage is missing, blocked or full, every visit unpacks.

import { build, scope } from "./build.js";
import { sha256 } from "./hash.js";

const PREFIX = `gorila-unpacked ${scope} `;

/** @type {Promise<Cache> | undefined} */
let opening;

/** Opens this build's cache, or rejects where there is none. */
export async function buildCache() {
  if (build.singleFile) throw new Error("a single file keeps nothing");
  return (opening ??= caches.open(PREFIX + build.version));
}

/** @param {string} name */
const addressOfCopy = (name) => `${build.files[name].url}?unpacked`;

/**
 * Returns a file's copy, unchecked. Fetching it through the service worker would let Chromium
 * reuse its compiled WebAssembly, but version 156 then sometimes crashed the tab.
 * @param {string} name
 */
export const findCopy = (name) =>
  buildCache()
    .then((cache) => cache.match(addressOfCopy(name)))
    .catch(() => undefined);

/**
 * Returns the copy's bytes, undefined if there is none, or null if it was damaged and is deleted.
 * @param {string} name
 */
export async function checkedCopy(name) {
  try {
    const copy = await findCopy(name);
    if (!copy) return undefined;
    const bytes = await copy.arrayBuffer().catch(() => null);
    if (bytes && (await sha256(bytes)) === build.files[name].unpacked) return bytes;
    return (await (await buildCache()).delete(addressOfCopy(name))) ? null : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores a copy, and deletes the copies of other builds.
 * @type {(name: string, copy: Response) => Promise<void>}
 */
export async function keepCopy(name, copy) {
  try {
    const cache = await buildCache();
    for (const other of await caches.keys()) {
      if (other.startsWith(PREFIX) && other !== PREFIX + build.version) await caches.delete(other);
    }
    await cache.put(addressOfCopy(name), copy);
  } catch {
    // The next visit unpacks it again.
  }
}
