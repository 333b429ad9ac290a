// Loads and runs the build's scripts. Each load ends in the script's exports, or in a Failure that
// names the file.

import { build } from "./build.js";
import { failureOf, isDownloading, request } from "./download.js";
import { describe, Failure } from "./failure.js";
import { untilStalled } from "./stalls.js";
import { refetch } from "./tags.js";

/** @typedef {Promise<{module: any, url: string}>} Loaded the exports, and the address used */

/** @type {(name: string, wanted: string) => Loaded} */
export const importModule = (name, wanted) => load(name, wanted, (url) => import(url));

/** Runs runtime.js as a classic script, as Chromium reuses the compiled code of only those. */
export const runRuntime = () =>
  load("runtime.js", "startPyScript", (url) => runScript(url).then(() => window.gorilaLoader));

/** @type {(url: string) => Promise<unknown>} */
function runScript(url) {
  const listening = new AbortController();
  return new Promise((onload, reject) => {
    /** @param {ErrorEvent} event */
    function onError(event) {
      if (event.filename !== url) return;
      event.preventDefault();
      reject(event.error);
    }
    addEventListener("error", onError, { signal: listening.signal });
    const onerror = () => reject(new Error("not loaded"));
    const tag = Object.assign(document.createElement("script"), { src: url, onload, onerror });
    document.head.append(tag);
  }).finally(() => listening.abort());
}

/**
 * Runs a script and checks that it has the export `wanted`. If not, it is fetched once more.
 * @type {(name: string, wanted: string, run: (url: string) => Promise<object>) => Loaded}
 */
async function load(name, wanted, run) {
  /** @param {string} url */
  async function attempt(url) {
    const module = await run(url);
    if (!(wanted in module)) throw new Error("damaged");
    return { module, url };
  }

  const url = new URL(build.files[name].url, location.href).href;
  try {
    if (build.singleFile) {
      // As a blob, or every line of a stack trace would quote the whole script.
      return await attempt(URL.createObjectURL(await (await request(url)).blob()));
    }
    const twice = attempt(url)
      .catch(async () => attempt(await refetch(url)))
      .catch((error) => explain(name, error));
    return await untilStalled(twice, url, isDownloading);
  } catch (error) {
    throw failureOf(name, error);
  }
}

/**
 * Throws the reason why a script did not load, which only fetching it again can tell.
 * @type {(name: string, error: unknown) => Promise<never>}
 */
async function explain(name, error) {
  const { url, size } = build.files[name];
  const response = await request(url);
  const type = response.headers.get("Content-Type");
  if (!type?.includes("javascript")) throw new Error(`served as ${type}`);
  const whole = (await response.blob()).size === size;
  throw whole && error instanceof SyntaxError ? new Failure("browser", describe(error)) : error;
}
