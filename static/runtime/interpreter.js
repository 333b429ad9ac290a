// The module that pyscript.toml names as its interpreter. Its address stays the same, while the
// runtime that holds the real Pyodide is named after its content.

/** @type {Loader["loadPyodide"]} */
export const loadPyodide = (options) => window.gorilaLoader.loadPyodide(options);
