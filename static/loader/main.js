// Starts Python, and tells the shell how that goes. It never leaves the page waiting for ever.

import { build } from "./build.js";
import { fetchText, importModule, traffic, unpack } from "./download.js";
import { describe, Failure } from "./failure.js";
import { settleIntoFrame } from "./frame.js";
import { workOffline } from "./offline.js";
import { holdOffUpdates } from "./updates.js";

const WASM = "python.wasm";
const ARCHIVES = ["game.tar", "library.tar"];
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python's own start
const PYTHON_PATIENCE_SECONDS = 90;

const shell = window.gorilaShell;
let settled = false; // Python is ready, or has failed

/** @param {string} name */
const fetchAsset = (name) => unpack(name, (response) => response.arrayBuffer());

function settle() {
  settled = true;
  // Only now, so as not to compete for the line. After a failure too: an update may cure it.
  workOffline();
}

/** @param {unknown} error */
function fail(error) {
  if (settled) return;
  settle();
  const reason = error instanceof Failure ? error.reason : "python";
  // Without an origin, our own files count as another site's, and need CORS headers.
  if (reason === "network" && window.origin === "null" && location.protocol !== "file:") {
    shell.fail("sandbox", "allow-same-origin");
  } else {
    shell.fail(reason, describe(error));
  }
}

function showProgress() {
  const total = [WASM, ...ARCHIVES].reduce((sum, name) => sum + build.files[name].size, 0);
  let received = 0;
  traffic.addEventListener("progress", (event) => {
    received += /** @type {CustomEvent<number>} */ (event).detail;
    if (!settled) shell.progress(DOWNLOAD_SHARE * Math.min(1, received / total));
  });
}

async function start() {
  if (typeof WebAssembly !== "object") throw new Failure("wasm", "WebAssembly");
  for (const feature of ["TransformStream", "structuredClone", "FinalizationRegistry"]) {
    if (!(feature in window)) throw new Failure("browser", feature);
  }
  showProgress();
  const archives = Promise.all(ARCHIVES.map(fetchAsset));
  const wasm = unpack(WASM, (response) => WebAssembly.compileStreaming(response));
  const config = fetchText("pyscript.toml");
  Object.assign(window.gorilaLoader, { archives, wasm, config });
  const modules = ["runtime.js", "interpreter.js"].map(importModule);
  await Promise.all([archives, wasm, config, ...modules]);
  setTimeout(
    () => fail(`Python did not start within ${PYTHON_PATIENCE_SECONDS} s`),
    PYTHON_PATIENCE_SECONDS * 1000,
  );
}

/** The shell has all the messages, so without it there is only this. */
function showMissingShell() {
  const retry = Object.assign(document.createElement("button"), {
    textContent: "Reintentar · Try again · Nochmal",
    onclick: () => location.reload(),
  });
  const message = Object.assign(document.createElement("p"), { role: "alert" });
  message.append("No se pudo cargar · Could not load · Nicht geladen: shell.js ", retry);
  document.body.replaceChildren(message);
}

window.gorilaLoader = /** @type {Loader} */ ({ fetchAsset, fail });
if (shell) {
  settleIntoFrame();
  holdOffUpdates();
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("gorila:ready", () => {
    shell.progress(1);
    settle();
  });
  start().catch(fail);
} else {
  showMissingShell();
}
