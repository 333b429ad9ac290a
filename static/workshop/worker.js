// The sandbox's worker. It starts Python from the bytes that it is given, and runs one request.
// The limits here stop accidents. What keeps a hostile bot in is the frame round this worker.

import { installPython, startAfresh } from "../runtime/pyodide.js";

const WASM_PAGE = 65536;
const NO_SPACE = 51; // Emscripten's ENOSPC
const HEADROOM = 1.5; // beyond the limit, in which Python can still say where it was

let isFull = false;

/** Notes when Python's memory passes a limit, and refuses it much more. @param {number} limit */
function limitMemory(limit) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * WASM_PAGE;
    if (bytes > HEADROOM * limit) throw new RangeError("Python makes a MemoryError of this");
    isFull = bytes > limit;
    return grow.call(this, pages);
  };
}

/** Files would be kept outside that memory, so none can be written. @param {any} FS */
function forbidWriting(FS) {
  FS.write = FS.doTruncate = () => {
    throw new FS.ErrnoError(NO_SPACE);
  };
}

/**
 * Returns an interrupt buffer, which Python reads often while it runs, and takes for a signal.
 * A real one needs shared memory, and so headers that a static host cannot send.
 * @type {(settings: Record<string, number>) => any}
 */
function signals({ tickSignal, tickSeconds, fullSignal }) {
  let [reads, due] = [0, 0];
  return {
    get 0() {
      if (isFull) {
        isFull = false;
        return fullSignal;
      }
      if (++reads % 8 || performance.now() < due) return 0; // reading the clock is slow
      due = performance.now() + 1000 * tickSeconds;
      return tickSignal;
    },
    set 0(_) {},
  };
}

onmessage = async ({ data: { files, settings }, ports: [page] }) => {
  const [wasm, library, game, workshop] = files;
  try {
    limitMemory(settings.megabytes * 2 ** 20);
    const python = await startAfresh(
      { wasm: WebAssembly.compile(wasm), library, game },
      { indexURL: "file:///", stderr: () => {} },
    );
    installPython(python.FS, workshop);
    const { run } = python.pyimport("game.workshop.arena.reporting");
    forbidWriting(python.FS);
    page.onmessage = ({ data }) => {
      python.setInterruptBuffer(signals(settings));
      try {
        run(data, (/** @type {string} */ report) => page.postMessage(report));
      } catch {
        page.postMessage(false);
      }
    };
    page.postMessage(true);
  } catch (error) {
    console.error(error);
    page.postMessage(false);
  }
};
