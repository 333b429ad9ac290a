// PyScript and Pyodide fetch their files one after another, and do not report all failures. The
// loader has already asked for them, so inside the runtime the bundler puts these two
// functions in place of the browser's own.

export const downloaded = {
  config: "",
  /** @type {(imports: WebAssembly.Imports) => Promise<unknown>} */
  instantiate: () => Promise.reject(new Error("Pyodide was started without its parts")),
};

/** @type {typeof globalThis.fetch} */
export async function fetch(resource, options) {
  const name = String(resource).split("/").pop();
  if (name === "pyscript.toml") return new Response(downloaded.config);
  // The first comes from `instantiateStreaming` below, and pyodide.js installs the library.
  if (name === "pyodide.asm.wasm" || name === "python_stdlib.zip") return new Response();
  return self.fetch(resource, options);
}

/** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
const instantiateStreaming = (_response, imports) => downloaded.instantiate(imports);

export { instantiateStreaming as "WebAssembly.instantiateStreaming" };
