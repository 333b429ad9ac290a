// Starts Pyodide from the files that the loader has fetched, or from a snapshot of its memory.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { sha256 } from "../loader/hash.js";
import { prefetched } from "./prefetched.js";
import { compact, expand } from "./sparse.js";
import { untar } from "./tar.js";

const PYTHONPATH = "/lib/gorila";
const WASM_PAGE = 65536;

/**
 * Writes an archive's files into Pyodide's file system, except for the `needless` ones. Python
 * imports from a folder faster than from a zip archive.
 * @type {(FS: any, archive: ArrayBuffer, needless?: Set<string>) => void}
 */
export function installPython(FS, archive, needless) {
  const names = [];
  const folders = new Set();
  for (const [name, content] of untar(archive)) {
    const path = `${PYTHONPATH}/${name}`;
    if (needless?.has(path)) continue;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, content, { canOwn: true });
    names.push(name);
  }
  FS.writeFile(`${PYTHONPATH}/files.txt`, `${names.join("\n")}\n`, { flags: "a" }); // for sitecustomize.py
}

/**
 * Starts Pyodide on the interpreter that the loader has compiled.
 * @param {PythonFiles["wasm"]} wasm
 * @param {object} options
 * @param {number} memorySize the least memory to start with, in bytes
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function load(wasm, options, memorySize = 0) {
  // The game needs no stack switching, and with it Chromium's memory sampler can crash the tab.
  for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);

  /** @param {WebAssembly.Imports} imports */
  async function instantiate(imports) {
    const module = await wasm;
    const instance = await WebAssembly.instantiate(module, imports);
    // The heap may have grown before a snapshot was taken, and Pyodide makes no room for that.
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    memory.grow(Math.max(0, memorySize - memory.buffer.byteLength) / WASM_PAGE);
    return { module, instance };
  }

  return new Promise((resolve, reject) => {
    // Pyodide would only warn of a failure, and wait for ever.
    prefetched.instantiate = (imports) =>
      new Promise((done) => instantiate(imports).then(done, reject));
    loadPyodide({
      createPyodideModule,
      ...options,
      lockFileContents: { info: /** @type {any} */ (info), packages: {} },
      env: { PYTHONPATH },
    }).then(resolve, reject);
  });
}

/** @type {(parts: PythonFiles, options: object) => ReturnType<typeof load>} */
export async function startAfresh({ wasm, library, game }, options) {
  const fsInit = async (/** @type {unknown} */ FS) => installPython(FS, await library);
  const python = await load(wasm, { ...options, fsInit });
  installPython(python.FS, await game);
  return python;
}

/** @type {(parts: PythonParts, options: object, stored: ArrayBuffer) => Promise<unknown>} */
async function restore(parts, options, stored) {
  /** @type {ReturnType<typeof expand> | undefined} */
  let snapshot = expand(stored);
  /** @param {object} settings */
  async function createRestored(settings) {
    const module = await createPyodideModule(settings);
    snapshot?.copyInto(module.HEAPU8);
    snapshot = undefined; // Pyodide keeps this function, and would keep the bytes with it
    return module;
  }
  const restoring = { _loadSnapshot: snapshot.header, createPyodideModule: createRestored };
  const python = await load(parts.wasm, { ...options, ...restoring }, snapshot.memorySize);
  const { reseed, imported_files } = python.pyimport("game.app.snapshot");
  const imported = new Set(imported_files().split("\n"));
  for (const archive of [parts.library, parts.game])
    installPython(python.FS, await archive, imported);
  reseed();
  performance.mark("python restored");
  return python;
}

/**
 * Starts Python from the snapshot if there is one that works, and otherwise from its files.
 * @type {(parts: PythonParts, options: object) => Promise<unknown>}
 */
export async function startPython(parts, options) {
  const [stored] = await Promise.all([parts.snapshot, parts.wasm, parts.library]);
  parts.snapshot = undefined;
  if (stored) {
    await parts.game; // its failure would be no fault of the snapshot's
    parts.onRestore(true);
    try {
      return await restore(parts, options, stored);
    } catch {
      parts.onRestore(false);
    }
  }
  return startAfresh(parts, options);
}

/** Starts Python, runs its imports, and returns its memory. @param {PythonFiles} parts */
export async function takeSnapshot(parts) {
  const python = await startAfresh(parts, { _makeSnapshot: true, indexURL: "/" });
  python.runPython("__import__('game.app.snapshot').app.snapshot.prepare()");
  const blob = compact(/** @type {any} */ (python).makeMemorySnapshot());
  return { blob, sha256: await sha256(await blob.arrayBuffer()) };
}
