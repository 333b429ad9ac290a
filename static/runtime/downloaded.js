// Pyodide would now fetch its two big files, which the loader began to fetch long before. The
// bundler puts these functions in place of the browser's own, inside the runtime only.

/** @type {typeof globalThis.fetch} */
export const fetch = async (resource, options) =>
  /\/(pyodide\.asm\.wasm|python_stdlib\.zip)$/.test(String(resource))
    ? new Response()
    : window.fetch(resource, options);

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
