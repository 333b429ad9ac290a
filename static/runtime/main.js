// The runtime: Pyodide, and PyScript, which finds the page's <script type="py"> and runs it.

import "./pyodide.js";
import { hooks } from "@pyscript/core";

// PyScript would prepare this hook with `new Function`, and so need 'unsafe-eval', for workers
// that the page never starts.
hooks.worker.onBeforeRunAsync.clear();

// PyScript hands an uncaught exception to `stderr`, and otherwise carries on as if all were well.
hooks.main.onReady.add((/** @type {{io: {stderr: (output: unknown) => void}}} */ { io }) => {
  const { stderr } = io;
  io.stderr = (output) => {
    stderr(output);
    if (output instanceof Error) window.gorilaLoader.fail(output);
  };
});
