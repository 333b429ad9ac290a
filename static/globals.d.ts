// What the page's scripts, and Python, share through `window`.

type FailureReason = "network" | "wasm" | "browser" | "sandbox" | "python";

interface Shell {
  progress(fraction: number): void;
  fail(reason: FailureReason, detail?: string): void;
  offlineReady(): void;
  [forPython: string]: unknown;
}

interface Loader {
  /** One of the files in `game.assets.LATE`. */
  fetchAsset(name: string): Promise<ArrayBuffer>;

  // The rest is between the loader and the runtime.
  fail(error: unknown): void;
  archives: Promise<ArrayBuffer[]>;
  config: Promise<string>;
  wasm: Promise<WebAssembly.Module>;
  loadPyodide(options: object): Promise<unknown>;
}

interface Window {
  gorilaShell: Shell;
  gorilaLoader: Loader;
}

/** In the service worker: the build's version, and the integrity hash of each file. */
declare const BUILD: { version: string; files: Record<string, string> };

declare module "pyodide/pyodide.asm.mjs";
