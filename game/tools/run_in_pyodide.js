// Runs a task of compiler.py on the very Python that the page will use.
// Usage: node run_in_pyodide.js TASK SOURCE_FOLDER TARGET_FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [task, source, target] = process.argv.slice(2);

const env = {
  PYTHONHASHSEED: "0", // the same sources give the same bytes
  PYTHONNODEBUGRANGES: "1", // with no source, tracebacks have no use for columns
};
const pyodide = await loadPyodide({ env });
pyodide.runPython("import sys; loaded_at_start = sorted(sys.modules)");
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/target", target);
try {
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  pyodide.runPython(`${task}(Path("/source"), Path("/target"), loaded_at_start)`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
