// Unpacked copies of the big files, so that only a first visit waits for the decompressor.
// Storage may be missing, blocked or full, and then every visit unpacks.

import { build, scope } from "./build.js";

const PREFIX = `gorila-unpacked ${scope} `;
const CACHE = PREFIX + build.version;

/** @param {string} url */
const addressOfCopy = (url) => `${url}?unpacked`;

/**
 * Read here, and not fetched through the service worker. That would let Chromium reuse its
 * compiled WebAssembly, but version 156 then sometimes crashed the tab.
 * @param {string} url
 */
export async function findCopy(url) {
  try {
    if (build.singleFile) return undefined;
    return await caches.match(addressOfCopy(url), { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/**
 * A download that breaks is not kept.
 * @param {string} url
 * @param {Response} response
 */
export async function keepCopy(url, response) {
  try {
    if (build.singleFile || !window.caches) return;
    const copy = response.clone();
    await (await caches.open(CACHE)).put(addressOfCopy(url), copy);
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    }
  } catch {
    // The next visit unpacks it again.
  }
}
