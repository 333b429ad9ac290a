// Downloads and unpacks the build's files. Each request ends in its result, or in a Failure that
// names the file. A damaged file is asked for once more, bypassing the browser's cache.

import { XzReadableStream } from "xz-decompress";
import { build } from "./build.js";
import { describe, Failure } from "./failure.js";
import { STALL_SECONDS } from "./stalls.js";
import { checkedCopy, keepCopy } from "./unpacked.js";

// Downloads may starve each other, so they count as stalled only when none gets any data.
let stall = new AbortController();
let stallTimer = 0;
let underWay = 0;

export const isDownloading = () => underWay > 0;

/** Dispatches "progress", with the number of bytes that have just arrived. */
export const traffic = new EventTarget();

/** Reports progress, and restarts the stall timer. @param {number} bytes */
function noteProgress(bytes) {
  if (bytes) traffic.dispatchEvent(new CustomEvent("progress", { detail: bytes }));
  clearTimeout(stallTimer);
  // In two steps: bytes that came while Python held the main thread get their turn between them.
  stallTimer = setTimeout(
    () => (stallTimer = setTimeout(giveUp, 1000)),
    (STALL_SECONDS - 1) * 1000,
  );
}

function giveUp() {
  stall.abort();
  stall = new AbortController();
}

/** @type {(name: string, error: unknown) => Failure} */
export function failureOf(name, error) {
  const reason = error instanceof Failure ? error.reason : "network";
  return new Failure(reason, `${name}: ${describe(error)}`);
}

/**
 * @template T
 * @param {string} name
 * @param {(response: Response, lastTry: boolean) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function download(name, read) {
  const { signal } = stall;
  const stalled = new Promise((_, reject) => signal.addEventListener("abort", reject));
  /** @param {RequestCache} cache */
  const attempt = async (cache) =>
    read(await request(build.files[name].url, { signal, cache }), cache === "reload");
  underWay += 1;
  noteProgress(0);
  try {
    const twice = attempt("default").catch((error) =>
      error instanceof Failure ? Promise.reject(error) : attempt("reload"),
    );
    return await Promise.race([twice, stalled]);
  } catch (error) {
    throw failureOf(name, signal.aborted ? `no data for ${STALL_SECONDS} s` : error);
  } finally {
    underWay -= 1;
    if (!underWay) clearTimeout(stallTimer);
  }
}

/** @type {(url: string, options?: RequestInit) => Promise<Response>} */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** @type {(source: ReadableStream | null, onBytes: (bytes: number) => void) => ReadableStream} */
function countingBytes(source, onBytes) {
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  };
  // No back pressure: files are unpacked one at a time, but all keep arriving.
  const stream = new TransformStream(counter, {}, { highWaterMark: Infinity });
  return /** @type {ReadableStream} */ (source).pipeThrough(stream);
}

/**
 * Hands an xz-packed file to `read` while it is still arriving.
 * @template T
 * @param {string} name
 * @param {(unpacked: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function unpack(name, read) {
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const headers = { "Content-Type": type };
  return download(name, async (packed) => {
    // On a slow device unpacking goes on long after the last byte has come, and is no stall.
    const unpacking = countingBytes(
      new XzReadableStream(countingBytes(packed.body, noteProgress)),
      () => noteProgress(0),
    );
    const unpacked = new Response(unpacking, { headers });
    const [whole, result] = await Promise.allSettled([unpacked.clone().blob(), read(unpacked)]);
    if (whole.status === "rejected") throw whole.reason;
    if (!whole.value.size) throw new Error("empty");
    // xz's checksum has passed, so the fault is the browser's and not the network's.
    if (result.status === "rejected") throw new Failure("browser", describe(result.reason));
    keepCopy(name, new Response(whole.value, { headers }));
    return result.value;
  });
}

/**
 * Compiles the interpreter, from its unpacked copy if there is one. Hashing the copy would hold up
 * every start, so main.js does that afterwards.
 * @param {string} name
 * @param {Promise<Response | undefined>} finding the search for its copy
 * @param {Promise<unknown>} turn if it must be downloaded, that waits for this
 */
export async function fetchWasm(name, finding, turn) {
  const copy = await finding;
  const compiled = copy && (await WebAssembly.compileStreaming(copy).catch(() => undefined));
  return compiled ?? turn.then(() => unpack(name, WebAssembly.compileStreaming));
}

/**
 * Returns the bytes of a packed file, from its unpacked copy if that is whole.
 * @param {string} name
 * @param {Promise<unknown>} [turn] if it must be downloaded, that waits for this
 */
export const fetchAsset = async (name, turn = Promise.resolve()) =>
  (await checkedCopy(name)) ?? turn.then(() => unpack(name, (response) => response.arrayBuffer()));

/** @param {string} name */
export const fetchText = (name) =>
  download(name, async (response, lastTry) => {
    const bytes = await response.arrayBuffer();
    // Some web hosts change line ends, so the size is checked only on the first, cached try.
    if (!lastTry && bytes.byteLength !== build.files[name].size) throw new Error("damaged");
    return new TextDecoder().decode(bytes);
  });
