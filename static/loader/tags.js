// The three files that the HTML itself asks for. The shell and the loader mend each other.

import { pause, QUIET_SECONDS, untilStalled } from "./patience.js";

export const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(null);
  document.addEventListener("DOMContentLoaded", resolve);
});

/** Sooner than `parsed`, which may wait for the set-up to be drawn. The shell comes last. */
export const setUpHasCome = new Promise((resolve) => {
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
export async function refreshed(url) {
  await fetch(url, { cache: "reload", mode: "no-cors" }).then((response) => response.blob());
  return `${url}?again=${Date.now()}`;
}

/**
 * Whether the file has had its effect, if need be at the second try.
 * @type {(name: string, worked: () => boolean) => Promise<boolean>}
 */
export async function againIfDamaged(name, worked) {
  if (worked()) return true;
  const first = tagFor(name);
  const url = await refreshed(first.src ?? first.href).catch(() => null);
  if (!url) return false;
  await new Promise((done) => {
    const source = first.src ? { src: url } : { href: url, rel: "stylesheet" };
    const tag = document.createElement(first.localName);
    first.after(Object.assign(tag, source, { onload: done, onerror: done }));
  });
  return worked();
}

/**
 * For when the shell, which has all the messages, or their style is what is missing.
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

/** The style sheet and the shell hold up the page, so only the loader can say that they stall. */
export async function watchBlockingFiles() {
  for (const [name, file] of Object.entries({ style: "style.css", shell: "shell.js" })) {
    await Promise.race([parsed, pause(QUIET_SECONDS)]);
    const tag = tagFor(name);
    if (document.readyState !== "loading" || !tag || tag.sheet) continue;
    const ended = new Promise((end) => Object.assign(tag, { onload: end, onerror: end }));
    await untilStalled(ended, tag.src ?? tag.href).catch(() => (showBareFailure(file), ended));
  }
}
