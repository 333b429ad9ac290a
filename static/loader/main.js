// Starts Python, and tells the shell how that goes. It never leaves the page waiting for ever.

import { build } from "./build.js";
import { importModule, runRuntime } from "./code.js";
import { fetchAsset, fetchText, fetchWasm, traffic } from "./download.js";
import { describe, Failure } from "./failure.js";
import { settleIntoFrame } from "./frame.js";
import { workOffline } from "./offline.js";
import { posterIsDown } from "./poster.js";
import { findSnapshot, forgetStrikes, giveUpSnapshot, makeSnapshot } from "./snapshot.js";
import {
  againIfDamaged,
  parsed,
  refreshed,
  setUpHasCome,
  showBareFailure,
  watchBlockingFiles,
} from "./tags.js";
import { checkedCopy, findCopy } from "./unpacked.js";
import { holdOffUpdates } from "./updates.js";

const WASM = "python.wasm";
const LIBRARY = "library.tar";
const GAME = "game.tar";
const INTERPRETER = "./interpreter.js"; // as pyscript.toml names it
const SMALL_FILES = ["runtime.js", "interpreter.js", "pyscript.toml"];
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python's own start
const PYTHON_PATIENCE_SECONDS = 90;
const FIRST_TAPS_SECONDS = 1; // these have the processor before the housekeeping does
const SNAPSHOT_PATIENCE_SECONDS = 20;

const hasShell = parsed.then(() => againIfDamaged("shell", () => Boolean(window.gorilaShell)));
let settled = false; // Python is ready, or has failed
let fromCopy = false;
let fromSnapshot = false;
let patience = 0;

function settle() {
  clearTimeout(patience);
  // Only now, so as not to compete for the line. After a failure too: an update may cure it.
  if (!settled) workOffline();
  settled = true;
}

/** Whether something from an earlier visit may be at fault, and is now out of the way. */
const dropWhatWasKept = async () =>
  (fromCopy && (await checkedCopy(WASM)) === null) || (fromSnapshot && (await giveUpSnapshot()));

/** @param {unknown} error */
async function fail(error) {
  if (!(await hasShell) || settled) return;
  settle();
  const reason = error instanceof Failure ? error.reason : "python";
  if (reason !== "network" && (await dropWhatWasKept())) return location.reload();
  // Without an origin, our own files count as another site's, and need CORS headers.
  if (reason === "network" && window.origin === "null" && location.protocol !== "file:") {
    return window.gorilaShell.fail("sandbox", "allow-same-origin");
  }
  window.gorilaShell.fail(reason, describe(error));
  if (reason === "network") {
    addEventListener("online", () => location.reload());
  } else if (!build.singleFile) {
    // Damage that still reads as code shows only now. The next try gets new copies.
    for (const name of SMALL_FILES) refreshed(build.files[name].url).catch(() => "offline");
  }
}

/** @param {number} seconds */
function expectPythonWithin(seconds) {
  clearTimeout(patience);
  patience = setTimeout(fail, seconds * 1000, `Python did not start within ${seconds} s`);
}

function showProgress() {
  const total = build.files[WASM].size + build.files[LIBRARY].size;
  let received = 0;
  traffic.addEventListener("progress", (event) => {
    received += /** @type {CustomEvent<number>} */ (event).detail;
    if (!settled) window.gorilaShell?.progress(DOWNLOAD_SHARE * Math.min(1, received / total));
  });
}

function checkBrowser() {
  if (typeof WebAssembly !== "object") throw new Failure("wasm", "WebAssembly");
  for (const feature of ["TransformStream", "structuredClone", "FinalizationRegistry"]) {
    if (!(feature in window)) throw new Failure("browser", feature);
  }
  try {
    new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0")); // a policy may forbid it
  } catch (error) {
    throw new Failure("browser", describe(error));
  }
}

async function start() {
  checkBrowser();
  await posterIsDown();
  showProgress();
  // What is on the device can start at once. The line is the set-up's until that has come, and
  // the game comes last, while Python starts.
  const [copy, snapshot] = [findCopy(WASM), findSnapshot()];
  const library = fetchAsset(LIBRARY, setUpHasCome);
  // Files are unpacked in the order in which they begin, and the library must not wait for all this.
  const begun = new Promise((resolve) => traffic.addEventListener("progress", resolve));
  const wasm = fetchWasm(WASM, copy, Promise.race([library, begun]));
  const game = fetchAsset(GAME, wasm);
  const texts = hasShell.then((has) =>
    has ? window.gorilaShell.fetchShownCatalogue(wasm) : undefined,
  );
  const files = Promise.all([library, wasm, game, texts]);
  files.catch(fail);
  fromCopy = Boolean(await copy);
  if (fromCopy) hasShell.then((has) => has && window.gorilaShell.progress(DOWNLOAD_SHARE));
  else await setUpHasCome;
  /** @type {PythonParts} */
  const parts = {
    wasm,
    library,
    game,
    snapshot,
    onRestore(working) {
      fromSnapshot = working;
      expectPythonWithin(working ? SNAPSHOT_PATIENCE_SECONDS : PYTHON_PATIENCE_SECONDS);
      if (!working) giveUpSnapshot();
    },
    // Asked again, as the player may have changed the language while Python was starting.
    fetchTexts: () => texts.then(() => window.gorilaShell.fetchShownCatalogue()),
    fail,
  };
  const running = Promise.all([
    runRuntime(),
    importModule("interpreter.js", "loadPyodide"),
    fetchText("pyscript.toml"),
  ]).then(async ([runtime, interpreter, config]) => {
    if (!(await hasShell)) return;
    addEventListener("gorila:ready", () => {
      if (fromSnapshot) forgetStrikes();
      setTimeout(async () => {
        if ((await checkedCopy(WASM)) !== null) makeSnapshot(runtime.url, parts);
      }, FIRST_TAPS_SECONDS * 1000);
    });
    // PyScript imports it too, and must not go back to an address that has failed.
    const address = build.singleFile ? INTERPRETER : interpreter.url;
    await runtime.module.startPyScript(config.replace(INTERPRETER, address), parts);
  });
  await Promise.all([files, running]);
  if (!settled && !fromSnapshot) expectPythonWithin(PYTHON_PATIENCE_SECONDS);
}

async function main() {
  start().catch(fail);
  watchBlockingFiles();
  if (!(await hasShell)) return showBareFailure("shell.js");
  const shell = window.gorilaShell;
  shell.recover(); // it may have given this script up
  settleIntoFrame();
  holdOffUpdates();
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("gorila:ready", () => {
    if (settled) shell.recover(); // it came after all
    shell.progress(1);
    settle();
  });
}

const fetchDevices = () =>
  Promise.all([
    importModule("devices.js", "look").then(({ module }) => module),
    fetchAsset("devices.tar"),
  ]);

window.gorilaLoader = /** @type {Loader} */ ({ fetchAsset, fetchDevices });
main();
