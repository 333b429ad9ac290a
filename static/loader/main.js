// Starts Python, and tells the shell how that goes.

import { download, downloads } from "./download.js";

/** @param {string} name */
const fetchAsset = async (name) => (await download(name)).arrayBuffer();
/** @param {unknown} error */
const fail = (error) => window.gorilaShell.fail("python", String(error));

window.gorilaLoader = {
  wasm: WebAssembly.compileStreaming(download("python.wasm")),
  archives: Promise.all(["library.tar", "game.tar"].map(fetchAsset)),
  fetchAsset,
  fail,
};
import(new URL(downloads["runtime.js"].url, location.href).href).catch(fail);
