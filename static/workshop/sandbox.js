// Runs each bot in a Python of its own, in a worker inside a sandboxed frame. The frame has no
// origin, so no storage, and its policy allows no connection. It can fetch nothing, so it is handed
// the bytes of all that it needs. docs/workshop.md has the reasons.

const FILES = ["sandbox.js", "python.wasm", "library.tar", "game.tar", "workshop.tar"];
const LONGEST_REPORT = 8_000_000; // characters

/** @typedef {(news: "start" | "report" | "failure", report?: string) => void} Listener */

/** @type {Promise<{url: unknown, files: ArrayBuffer[]}> | undefined} */
let fetching;

/** Returns the worker's script as an address, and its Python's files. */
async function fetchParts() {
  const [script, ...files] = await Promise.all(
    FILES.map((it) => window.gorilaLoader.fetchAsset(it)),
  );
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  await new Promise((done) => (reader.onloadend = done));
  return { url: reader.result, files };
}

class Sandbox {
  /** @param {object} settings for worker.js */
  constructor(settings) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("sandbox"));
    this.frame = /** @type {HTMLIFrameElement} */ (
      document.importNode(template.content, true).firstChild
    );
    const channel = new MessageChannel();
    this.port = channel.port1;
    this.isClosed = false;
    this.isReady = this.start(settings, channel.port2).catch(() => {
      fetching = undefined;
      return false;
    });
  }

  /** @type {(settings: object, port: MessagePort) => Promise<boolean>} */
  async start(settings, port) {
    const { url, files } = await (fetching ??= fetchParts());
    if (this.isClosed) return false;
    await new Promise((onload) => document.body.append(Object.assign(this.frame, { onload })));
    // A frame with no origin can only be addressed as "*". These are the site's public files.
    this.frame.contentWindow?.postMessage({ url, files, settings }, "*", [port]);
    const listening = new AbortController();
    const { data } = await new Promise((first) => {
      this.port.onmessage = first;
      // The frame itself speaks only to say that the worker has failed.
      addEventListener("message", (it) => it.source === this.frame.contentWindow && first(it), {
        signal: listening.signal,
      });
    });
    listening.abort();
    return data === true;
  }

  /** @type {(request: string, tell: Listener) => Promise<void>} */
  async run(request, tell) {
    const isReady = await this.isReady;
    if (this.isClosed) return;
    if (!isReady) return tell("failure");
    this.port.onmessage = ({ data }) => {
      if (typeof data === "string" && data.length <= LONGEST_REPORT) tell("report", data);
      else tell("failure");
    };
    this.port.postMessage(request);
    tell("start");
  }

  close() {
    this.isClosed = true;
    this.port.onmessage = null;
    this.port.close();
    this.frame.remove(); // which ends its worker
  }
}

/** @type {(settings: object, tell: Listener) => object} */
export function createSandboxes(settings, tell) {
  /** @type {Sandbox | undefined} in which no bot has run */
  let spare;
  /** @type {Sandbox | undefined} */
  let running;
  return {
    prepare() {
      if (!running) spare ??= new Sandbox(settings);
    },
    /** @param {string} request */
    run(request) {
      [running, spare] = [spare ?? new Sandbox(settings), undefined];
      running.run(request, tell);
    },
    stop() {
      running?.close();
      running = undefined;
    },
  };
}
