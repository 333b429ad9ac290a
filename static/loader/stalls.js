// Tells a slow script from a stalled one. The browser reports no progress on a script, so when one
// is late and nothing else is downloading, the same file is fetched where its bytes can be seen.

export const STALL_SECONDS = 20;
export const QUIET_SECONDS = 5;
const MAX_PROBES = 12; // a request can hang while the server answers every other

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * Fetches a file, and rejects if its bytes stop coming.
 * @type {(url: string, stop: AbortController) => Promise<void>}
 */
async function probe(url, stop) {
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_SECONDS * 1000);
  };
  restartTimer();
  try {
    const reader = (await fetch(url, { signal: stop.signal })).body?.getReader();
    while (reader && !(await reader.read()).done) restartTimer();
  } catch (error) {
    if (stop.signal.aborted) throw error;
    await sleep(STALL_SECONDS); // it cannot be seen from here, as in a sandbox
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns the result of `loading`, however long that takes, but rejects if `url` stalls.
 * @template T
 * @param {Promise<T>} loading
 * @param {string} url
 * @param {() => boolean} isDownloading
 * @returns {Promise<T>}
 */
export function untilStalled(loading, url, isDownloading = () => false) {
  const stop = new AbortController();
  async function watch() {
    for (let probes = 0; probes < MAX_PROBES;) {
      await sleep(QUIET_SECONDS);
      if (stop.signal.aborted) return;
      if (isDownloading()) continue;
      probes += 1;
      await probe(url, stop);
    }
  }
  /** @returns {never} */
  const giveUp = () => {
    throw new Error(`no data for ${STALL_SECONDS} s`);
  };
  return Promise.race([loading, watch().then(giveUp, giveUp)]).finally(() => stop.abort());
}
