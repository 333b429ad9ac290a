// Bundles and minifies the page's JavaScript and CSS with esbuild.
// Usage: node bundle.js TASK SOURCE_FOLDER TARGET_FOLDER

import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const [task, source, target] = process.argv.slice(2);

/**
 * Parts of PyScript that this page does without, by path, and the stub that replaces each.
 * @type {Record<string, string>}
 */
const STUBBED = {
  // Editor, terminal, error banner: pyscript.toml turns them all off.
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default null",
  "@pyscript/core/src/plugins/donkey.js": "export default null",
  // The `pyscript` package as source, to be compiled on each visit. We ship it as bytecode.
  "@pyscript/core/src/stdlib/pyscript.js": "export default {}",
  // Workers, and installing packages.
  "polyscript/esm/worker/xworker.js": "export default null",
  "polyscript/esm/3rd-party/zip.js": "",
  "polyscript/esm/interpreter/pyodide_graph.js": "export default {}",
  // A cache of packages in IndexedDB, whose opening throws where storage is blocked.
  "@webreflection/idb-map/index.js": `export default class extends Map {
    constructor() { super() }
    async entries() { return super.entries() }
    async close() {}
  }`,
};

/** @type {import("esbuild").Plugin} */
const stubParts = {
  name: "stub-parts",
  setup(bundler) {
    const unseen = new Set(Object.keys(STUBBED));
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").pop() ?? "";
      unseen.delete(name);
      return name in STUBBED ? { contents: STUBBED[name] } : undefined;
    });
    bundler.onEnd(() => ({
      errors: [...unseen].map((name) => ({ text: `PyScript no longer has ${name}` })),
    }));
  },
};

/** @type {Record<string, () => import("esbuild").BuildOptions>} */
const TASKS = {
  // PyScript and Pyodide's JavaScript, as one classic script.
  runtime: () => ({
    entryPoints: { runtime: join(source, "runtime/main.js") },
    format: "esm", // "iife" would refuse PyScript's top-level awaits, though they end up nested
    define: { "import.meta.url": "location.href" },
    target: "es2022",
    external: ["node:*", "ws"], // Pyodide imports these only under Node
    inject: [join(source, "runtime/prefetched.js"), join(source, "runtime/observer.js")],
    plugins: [stubParts],
    // Chromium then compiles it off the main thread, and its code cache holds all of it.
    banner: { js: '//# allFunctionsCalledOnLoad\n(() => { "use strict";' },
    footer: { js: "})();" },
  }),
  devices: () => ({
    entryPoints: { devices: join(source, "devices/main.js") },
    format: "esm",
    target: "es2022",
  }),
  // The workshop's shell with its editor, its styles, and the script of its sandbox's frame.
  workshop: () => ({
    entryPoints: {
      workshop: join(source, "workshop/main.js"),
      "workshop-style": join(source, "workshop/workshop.css"),
      frame: join(source, "workshop/frame.js"),
    },
    format: "iife",
    target: "es2022",
    loader: { ".woff2": "binary" },
  }),
  // The sandbox's worker, with Pyodide and without PyScript.
  sandbox: () => ({
    entryPoints: { sandbox: join(source, "workshop/worker.js") },
    format: "esm",
    define: { "import.meta.url": '"file:///"' }, // its own address is all of its text
    target: "es2022",
    external: ["node:*", "ws"],
    inject: [join(source, "runtime/prefetched.js")],
    footer: { js: "//# sourceURL=sandbox.js" }, // for the same reason, in stack traces
  }),
  // Our own scripts and styles, in older syntax, so that a browser that is too old can be told so.
  page: () => ({
    entryPoints: readdirSync(source)
      .filter((name) => /\.(js|css)$/.test(name))
      .map((name) => join(source, name)),
    format: "iife",
    target: "es2018",
    supported: { "dynamic-import": true },
    loader: { ".woff2": "binary" },
  }),
};

try {
  const { metafile } = await build({
    ...TASKS[task](),
    bundle: true,
    minify: true,
    nodePaths: [resolve("node_modules")],
    outdir: target,
    legalComments: "none", // licences.txt has them, from the list of files written below
    metafile: true,
    logLevel: "error",
  });
  const npm_files = Object.keys(metafile.inputs)
    .flatMap((path) => path.match(/node_modules\/.*/)?.[0] ?? [])
    .filter((path) => !(path.replace("node_modules/", "") in STUBBED));
  writeFileSync(join(target, "npm_files.txt"), npm_files.sort().join("\n"));
} catch {
  process.exitCode = 1; // esbuild has said why
}
