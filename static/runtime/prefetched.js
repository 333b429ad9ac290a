// Answers PyScript's and Pyodide's requests with the files that the loader has already fetched.
// Left alone, they would fetch them one after another, and not report all failures. Inside the
// runtime, the bundler puts these two functions in place of the browser's own.

export const prefetched = {
  config: "",
  /** @type {(imports: WebAssembly.Imports) => Promise<unknown>} */
  instantiate: () => Promise.reject(new Error("Pyodide was started without its parts")),
};

/** @type {typeof globalThis.fetch} */
export async function fetch(resource, options) {
  const name = String(resource).split("/").pop();
  if (name === "pyscript.toml") return new Response(prefetched.config);
  // The first comes from `instantiateStreaming` below, and pyodide.js installs the library.
  if (name === "pyodide.asm.wasm" || name === "python_stdlib.zip") return new Response();
  return self.fetch(resource, options);
}

/** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
const instantiateStreaming = (_response, imports) => prefetched.instantiate(imports);

export { instantiateStreaming as "WebAssembly.instantiateStreaming" };
