// Bundles and minifies the page's JavaScript and CSS with esbuild.
// Usage: node bundle.js TASK SOURCE_FOLDER TARGET_FOLDER

import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const [task, source, target] = process.argv.slice(2);

/**
 * Parts of PyScript that this page does without, by path, and what stands in for each.
 * @type {Record<string, string>}
 */
const LEFT_OUT = {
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
const leaveOut = {
  name: "leave-out",
  setup(bundler) {
    const unseen = new Set(Object.keys(LEFT_OUT));
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").pop() ?? "";
      unseen.delete(name);
      return name in LEFT_OUT ? { contents: LEFT_OUT[name] } : undefined;
    });
    bundler.onEnd(() => ({
      errors: [...unseen].map((name) => ({ text: `PyScript no longer has ${name}` })),
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, outdir: target, logLevel: "error", charset: "utf8" };

/** PyScript and Pyodide's JavaScript as one module, and the list of packages inside it. */
async function runtime() {
  const { metafile } = await build({
    ...common,
    entryPoints: { runtime: join(source, "main.js") },
    format: "esm",
    target: "es2022",
    nodePaths: [resolve("node_modules")],
    external: ["node:*", "ws"], // Pyodide imports these only under Node
    inject: [join(source, "downloaded.js")],
    plugins: [leaveOut],
    legalComments: "none", // they ship in licences.txt
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  writeFileSync(join(target, "packages.json"), JSON.stringify([...new Set(folders)].sort()));
}

/** Our own scripts and styles. Their syntax is lowered so that an old browser can be told so. */
async function page() {
  const entries = readdirSync(source).filter((name) => /\.(js|css)$/.test(name));
  await build({
    ...common,
    entryPoints: [
      ...entries.map((name) => ({ in: join(source, name), out: name.replace(/\.\w+$/, "") })),
      { in: join(source, "loader", "main.js"), out: "loader" },
    ],
    format: "iife",
    target: "es2018",
    supported: { "dynamic-import": true },
  });
}

await { runtime, page }[/** @type {"runtime" | "page"} */ (task)]().catch(() => {
  process.exitCode = 1; // esbuild has said why
});
