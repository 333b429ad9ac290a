// Recovers from a damaged or stalled style sheet, shell or loader: the three files that the HTML's
// own tags ask for. Both the shell and the loader use this, so that each can reload the other.

import { sleep, QUIET_SECONDS, untilStalled } from "./stalls.js";

/** Resolves when the HTML has been parsed. */
export const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(null);
  document.addEventListener("DOMContentLoaded", resolve);
});

/** Resolves when the shell, the start page's last file, has run. `parsed` may come later. */
export const startPageArrived = new Promise((resolve) => {
  if (window.gorilaShell) resolve(null);
  document.addEventListener("load", () => window.gorilaShell && resolve(null), true);
  parsed.then(resolve);
});

/** @type {(name: string) => HTMLScriptElement & HTMLLinkElement} */
export const tagFor = (name) => /** @type {any} */ (document.getElementById(`${name}-file`));

/**
 * Replaces the browser's cached copy of a file, and gives an address at which to load it again:
 * for as long as a page lives, the old one gives the old result.
 * @param {string} url
 */
export async function refetch(url) {
  await fetch(url, { cache: "reload", mode: "no-cors" }).then((response) => response.blob());
  return `${url}?again=${Date.now()}`;
}

/**
 * Returns true if `worked()` is true, loading the file once more if it is not at first.
 * @type {(name: string, worked: () => boolean) => Promise<boolean>}
 */
export async function reloadIfDamaged(name, worked) {
  if (worked()) return true;
  const first = tagFor(name);
  const url = await refetch(first.src ?? first.href).catch(() => null);
  if (!url) return false;
  await new Promise((done) => {
    const source = first.src ? { src: url } : { href: url, rel: "stylesheet" };
    const tag = document.createElement(first.localName);
    first.after(Object.assign(tag, source, { onload: done, onerror: done }));
  });
  return worked();
}

/**
 * Shows a plain message, for when the shell or the style sheet is itself what is missing.
 * @param {string} file
 */
export function showBareFailure(file) {
  const retry = Object.assign(document.createElement("button"), {
    textContent: "Reintentar · Try again · Nochmal",
    onclick: () => location.reload(),
  });
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.append(`No se pudo cargar · Could not load · Nicht geladen: ${file} `, retry);
  document.getElementById("splash")?.append(message);
}

/** Reports a stall of the style sheet or the shell. They block the page, so only the loader can. */
export async function watchBlockingFiles() {
  for (const [name, file] of Object.entries({ style: "style.css", shell: "shell.js" })) {
    await Promise.race([parsed, sleep(QUIET_SECONDS)]);
    const tag = tagFor(name);
    if (document.readyState !== "loading" || !tag || tag.sheet) continue;
    const ended = new Promise((end) => Object.assign(tag, { onload: end, onerror: end }));
    await untilStalled(ended, tag.src ?? tag.href).catch(() => (showBareFailure(file), ended));
  }
}
