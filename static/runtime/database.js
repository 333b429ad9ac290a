// Reads and writes the ledger's rows in IndexedDB, for game/storage/ledger/database.py, which says
// what each request means.
// Python could not do this part: a transaction ends as soon as its event has been handled.
//
// iOS closes connections under a page that has been in the background, without always saying so
// (WebKit bug 277615). So each request opens a connection of its own, and is tried twice.

import { openDB, unwrap } from "idb";

const [STORE, TAGS, REVISION] = ["rows", "tags", "revision"];
const OPEN_SECONDS = 4; // Safari has been known never to answer
const WORK_SECONDS = 20;
const ROWS_A_SECOND = 50; // the least that a working database writes

/** @typedef {{key: string, text: string, tags: string[]}} Row */
/** @typedef {import("idb").IDBPObjectStore<unknown, [string], string, "readwrite">} Store */

/** @type {(rows: (Row | undefined)[]) => string[][]} */
const found = (rows) => rows.flatMap((row) => (row ? [[row.key, row.text]] : []));
/** @type {(low: string, high: string) => IDBKeyRange} */
const range = (low, high) => IDBKeyRange.bound(low, high, false, true);

/** @type {Record<string, (store: Store, ...rest: any[]) => Promise<unknown>>} */
const REQUESTS = {
  get: async (store, /** @type {string[]} */ keys) =>
    found(await Promise.all(keys.map((key) => store.get(key)))),

  byKey: async (store, low, high, limit) => found(await store.getAll(range(low, high), limit)),

  async byTag(store, low, high, limit) {
    const rows = [];
    let cursor = await store.index(TAGS).openCursor(range(low, high), "prev");
    while (cursor && rows.push(cursor.value) < limit) cursor = await cursor.continue();
    return found(rows);
  },

  async write(store, revision, /** @type {[string, string, string[]][]} */ rows, deleted) {
    if (((await store.get(REVISION))?.text ?? "") !== revision) return false;
    const raw = unwrap(store); // a failed request aborts the transaction, which is reported once
    for (const key of deleted) raw.delete(key);
    for (const [key, text, tags] of rows) raw.put({ key, text, tags });
    return true;
  },
};

/** @type {<T>(seconds: number, work: Promise<T>) => Promise<T>} */
const within = (seconds, work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, 1000 * seconds, new Error("The database did not answer"));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @param {string} name */
const open = (name) =>
  openDB(name, 1, {
    upgrade(database) {
      const store = database.createObjectStore(STORE, { keyPath: "key" });
      store.createIndex(TAGS, "tags", { multiEntry: true });
    },
  });

/** @type {(name: string, request: [string, ...any[]]) => Promise<unknown>} */
async function attempt(name, [kind, ...rest]) {
  const opening = open(name);
  /** @type {{abort(): void} | undefined} */
  let unfinished;
  try {
    const database = await within(OPEN_SECONDS, opening);
    const mode = /** @type {"readwrite"} */ (kind === "write" ? "readwrite" : "readonly");
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    unfinished = transaction;
    const rows = kind === "write" ? rest[1].length + rest[2].length : 0;
    const work = Promise.all([REQUESTS[kind](transaction.store, ...rest), transaction.done]);
    const [answer] = await within(WORK_SECONDS + rows / ROWS_A_SECOND, work);
    unfinished = undefined;
    return answer;
  } finally {
    opening.then((database) => database.close()).catch(() => "it never opened");
    unfinished?.abort(); // so that no half of a write is kept; it throws if that is over already
  }
}

/** @type {Loader["askDatabase"]} */
export async function askDatabase(name, json) {
  const request = JSON.parse(json);
  const answer = await attempt(name, request)
    .catch(() => attempt(name, request))
    .catch(() => null);
  return JSON.stringify(answer);
}
