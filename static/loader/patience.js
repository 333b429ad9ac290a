// Tells a slow script from a dead one. The browser reports no progress on a script, so when one
// is late and the line is quiet, the same file is fetched where its bytes can be seen.

export const STALL_SECONDS = 20;
export const QUIET_SECONDS = 5;
const MOST_PROBES = 12; // a request can hang while the server answers every other

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * Ends when the whole file has come, and fails when it stops coming.
 * @type {(url: string, stop: AbortController) => Promise<void>}
 */
async function probe(url, stop) {
  let timer = 0;
  const moved = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_SECONDS * 1000);
  };
  moved();
  try {
    const reader = (await fetch(url, { signal: stop.signal })).body?.getReader();
    while (reader && !(await reader.read()).done) moved();
  } catch (error) {
    if (stop.signal.aborted) throw error;
    await pause(STALL_SECONDS); // it cannot be seen from here, as in a sandbox
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The result of `loading`, however long its bytes take, unless they stop.
 * @template T
 * @param {Promise<T>} loading
 * @param {string} url
 * @param {() => boolean} lineIsBusy
 * @returns {Promise<T>}
 */
export function untilStalled(loading, url, lineIsBusy = () => false) {
  const stop = new AbortController();
  async function watch() {
    for (let probes = 0; probes < MOST_PROBES;) {
      await pause(QUIET_SECONDS);
      if (stop.signal.aborted) return;
      if (lineIsBusy()) continue;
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
