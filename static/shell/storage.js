// Reads and writes this page's keys in local storage, which may be blocked or full.
// Each embed has its own prefix. docs/storage.md lists the keys.

export const query = new URLSearchParams(location.search);
const embed = query.get("embed") ?? (window.parent === window ? null : "frame");

/** @param {string | null} key */
const prefixOf = (key) => (key === null ? "gorila:" : `gorila-embed:${encodeURIComponent(key)}:`);

/** @param {string} prefix */
function namesUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/**
 * Return the key under which earlier versions stored the same thing.
 * @param {string} name
 */
const olderName = (name) => name.replace(/^table:(\w+):.*/, "save:$1");
/** @param {string} name */
const hasDatabase = (name) => /^(ledger$|pending:|table:)/.test(name);

/**
 * Move an embed's keys from its former prefix to its new one, and return the prefix to use.
 * That is still the former one if the move would overwrite a game, separate it from its database,
 * or not fit.
 * @type {(from: string, to: string) => string}
 */
function migrateKeys(from, to) {
  const [names, taken] = [namesUnder(from), namesUnder(to).map(olderName)];
  if (taken.includes("ledger")) taken.push("history");
  const free = names.filter((name) => !taken.includes(name));
  const isCopied = (/** @type {string} */ name) =>
    localStorage.getItem(to + name) === localStorage.getItem(from + name);
  const clashes = names.filter((name) => !free.includes(name) && !name.includes("setting:"));
  if (names.some(hasDatabase) || !clashes.every(isCopied)) return from;
  try {
    for (const name of free)
      localStorage.setItem(to + name, localStorage.getItem(from + name) ?? "");
  } catch {
    for (const name of free) localStorage.removeItem(to + name);
    return from;
  }
  for (const name of names) localStorage.removeItem(from + name);
  return to;
}

const former = query.get("former");
export const isEmbed = embed !== null;
export const prefix =
  isEmbed && former && former !== embed
    ? migrateKeys(prefixOf(former), prefixOf(embed))
    : prefixOf(embed);

export const storedNames = () => namesUnder(prefix);

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * Store the text, or remove the key if it is null. Return true if that worked.
 * @type {(key: string, text: string | null) => boolean}
 */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    return true;
  } catch {
    return false; // the form still holds it, and Python says that nothing can be saved
  }
}
