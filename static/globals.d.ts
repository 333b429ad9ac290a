// The types of what the page's scripts and Python share through `window`.

type FailureReason = "network" | "wasm" | "browser" | "sandbox" | "python";

/** The script of the start page, which works before Python does: static/shell/. */
interface Shell {
  progress(fraction: number): void;
  fail(reason: FailureReason, detail?: string): void;
  /** Takes back a failure. */
  recover(): void;
  offlineReady(): void;
  /** Fetches the catalogue of the language on show. A download waits for `turn`. */
  fetchShownCatalogue(turn?: Promise<unknown>): Promise<void>;
  /** Returns a language's catalogue as JSON or, until that has arrived, the current one's. */
  catalogueFor(language: string): string | undefined;
  [forPython: string]: unknown;
}

/** The script that fetches and starts Python: static/loader/. */
interface Loader {
  /** Fetches a catalogue or one of `game.catalog.LATE_FILES`. A download waits for `turn`. */
  fetchAsset(name: string, turn?: Promise<unknown>): Promise<ArrayBuffer>;
  /** Fetches the script and the Python for playing on several devices. */
  fetchDevices(): Promise<[unknown, [string, Uint8Array][]]>;
  /** Fetches the files of a tar archive, each with its path. The runtime adds this. */
  fetchArchive(name: string): Promise<[string, Uint8Array][]>;
  /** Answers one of Python's requests to IndexedDB. The runtime adds this. */
  askDatabase(name: string, request: string): Promise<string>;
  /** Starts PyScript. The runtime adds this, and the loader calls it. */
  startPyScript(config: string, parts: PythonParts): Promise<void>;
  /** Starts Pyodide. The runtime adds this, and interpreter.js calls it. */
  loadPyodide(options: object): Promise<unknown>;
}

interface PythonFiles {
  wasm: Promise<WebAssembly.Module>;
  library: Promise<ArrayBuffer>;
  game: Promise<ArrayBuffer>;
}

/** What the loader hands the runtime. */
interface PythonParts extends PythonFiles {
  snapshot?: Promise<ArrayBuffer | undefined>;
  /** Called as a start from the snapshot begins, and again if it is abandoned. */
  onRestore(working: boolean): void;
  /** Resolves when the texts of the language on show are there for Python. */
  fetchTexts(): Promise<void>;
  fail(error: unknown): void;
}

interface Window {
  gorilaShell: Shell;
  gorilaLoader: Loader;
}

/** In the service worker: the build's version, and the integrity hash of each file. */
declare const BUILD: { version: string } & Record<"files" | "workshop", Record<string, string>>;

declare module "pyodide/pyodide.asm.mjs";

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
