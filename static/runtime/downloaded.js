// PyScript and Pyodide fetch their files one after another, and do not report all failures. The
// loader has asked for everything at once, so inside the runtime the bundler puts these two
// functions in place of the browser's own.

/** @type {typeof globalThis.fetch} */
export async function fetch(resource, options) {
  const name = String(resource).split("/").pop();
  if (name === "pyscript.toml") return new Response(await window.gorilaLoader.config);
  // The first comes from `instantiateStreaming` below, and pyodide.js installs the library.
  if (name === "pyodide.asm.wasm" || name === "python_stdlib.zip") return new Response();
  return window.fetch(resource, options);
}

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateStreaming(_response, imports) {
  const { wasm, fail } = window.gorilaLoader;
  const module = await wasm;
  const instantiating = WebAssembly.instantiate(module, imports);
  instantiating.catch(fail); // Pyodide would only warn, and wait for ever
  return { module, instance: await instantiating };
}

export { instantiateStreaming as "WebAssembly.instantiateStreaming" };
