// The module that pyscript.toml names as its interpreter. The runtime has it ready by then.

export const { loadPyodide, version } = window.gorilaLoader.interpreter;
