// This page's part of local storage, which may be blocked or full. docs/storage.md has the keys.

const query = new URLSearchParams(location.search);
const embed = query.get("embed") ?? (window.parent === window ? null : "frame");

/** @param {string | null} key */
const prefixOf = (key) => (key === null ? "gorila:" : `gorila-embed:${encodeURIComponent(key)}:`);

/**
 * Moves what an embed stored under its former key. If that would overwrite a game, or there is
 * no room, nothing moves, and this address goes on using the former key.
 * @type {(from: string, to: string) => string}
 */
function moveHouse(from, to) {
  /** @type {string[]} */
  const copied = [];
  let names = copied;
  try {
    names = Object.keys(localStorage)
      .filter((key) => key.startsWith(from))
      .map((key) => key.slice(from.length));
    const free = names.filter((name) => localStorage.getItem(to + name) === null);
    if (names.some((name) => !free.includes(name) && !name.includes("setting:"))) return from;
    for (const name of free) {
      localStorage.setItem(to + name, localStorage.getItem(from + name) ?? "");
      copied.push(name);
    }
    for (const name of names) localStorage.removeItem(from + name);
    return to;
  } catch {
    for (const name of copied) localStorage.removeItem(to + name);
    return names.length ? from : to;
  }
}

const former = query.get("former");
export const isEmbed = embed !== null;
export const prefix =
  isEmbed && former && former !== embed
    ? moveHouse(prefixOf(former), prefixOf(embed))
    : prefixOf(embed);

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * Whether that worked. Null removes the key.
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
