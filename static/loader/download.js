// Fetches the build's files. Each request ends, in its result or in a Failure that names the file.

import { XzReadableStream } from "xz-decompress";
import { build } from "./build.js";
import { describe, Failure } from "./failure.js";
import { findCopy, keepCopy } from "./unpacked.js";

// Downloads share a line and may starve each other, so a stall is when none of them moves.
const STALL_SECONDS = 20;
let stall = new AbortController();
let stallTimer = 0;
let underWay = 0;

/** Announces "progress", with the number of bytes that have just arrived. */
export const traffic = new EventTarget();

/** @param {number} bytes */
function moved(bytes) {
  traffic.dispatchEvent(new CustomEvent("progress", { detail: bytes }));
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    if (underWay) stall.abort();
    stall = new AbortController();
  }, STALL_SECONDS * 1000);
}

/**
 * @template T
 * @param {string} name
 * @param {(url: string, signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function watched(name, work) {
  const { signal } = stall;
  const stalled = new Promise((_, reject) => signal.addEventListener("abort", reject));
  underWay += 1;
  moved(0);
  try {
    return await Promise.race([work(build.files[name].url, signal), stalled]);
  } catch (error) {
    const why = signal.aborted ? `no data for ${STALL_SECONDS} s` : describe(error);
    const arrived = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw new Failure(arrived ? "browser" : "network", `${name}: ${why}`);
  } finally {
    underWay -= 1;
  }
}

/** @type {(url: string, signal: AbortSignal) => Promise<Response>} */
async function request(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** @param {Response} response */
function counted(response) {
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(chunk, output) {
      moved(chunk.length);
      output.enqueue(chunk);
    },
  };
  // No back pressure: files are unpacked one at a time, but all keep arriving.
  const stream = new TransformStream(counter, {}, { highWaterMark: Infinity });
  return /** @type {ReadableStream} */ (response.body).pipeThrough(stream);
}

/**
 * Hands an xz-packed file to `read` while it is still arriving.
 * @template T
 * @param {string} name
 * @param {(unpacked: Response) => Promise<T>} read
 */
export const unpack = (name, read) =>
  watched(name, async (url, signal) => {
    const copy = await findCopy(url);
    if (copy) {
      moved(build.files[name].size);
      return read(copy);
    }
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    const stream = new XzReadableStream(counted(await request(url, signal)));
    const unpacked = new Response(stream, { headers: { "Content-Type": type } });
    keepCopy(url, unpacked);
    return read(unpacked);
  });

/** @param {string} name */
export const fetchText = (name) =>
  watched(name, async (url, signal) => (await request(url, signal)).text());

/** @param {string} name */
export const importModule = (name) =>
  watched(name, async (url, signal) => {
    if (url.startsWith("data:")) {
      // As a blob, or every line of a stack trace would quote the whole module.
      return import(URL.createObjectURL(await (await request(url, signal)).blob()));
    }
    try {
      return await import(new URL(url, location.href).href);
    } catch (error) {
      // A failed import does not say why, but asking again does.
      const type = (await request(url, signal)).headers.get("Content-Type");
      throw type?.includes("javascript") ? error : new Error(`served as ${type}`);
    }
  });
