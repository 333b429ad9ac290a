// Pyodide, started from the files that the loader has fetched.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { untar } from "./tar.js";

const PYTHONPATH = "/lib/gorila";
const loader = window.gorilaLoader;

/**
 * Plain files, because Python imports from a folder faster than from a zip archive.
 * @param {any} FS Emscripten's file system
 */
async function installPython(FS) {
  const names = [];
  for (const archive of await loader.archives) {
    for (const [name, content] of untar(archive)) {
      const path = `${PYTHONPATH}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content, { canOwn: true });
      names.push(name);
    }
  }
  FS.writeFile(`${PYTHONPATH}/files.txt`, names.join("\n")); // for sitecustomize.py
}

loader.loadPyodide = (options) =>
  loadPyodide({
    ...options,
    createPyodideModule,
    lockFileContents: { info: /** @type {any} */ (info), packages: {} },
    env: { PYTHONPATH },
    fsInit: installPython,
  });
