// Changes to a new version when that interrupts nobody, in this tab or in any other.

import { scope } from "./build.js";

const IN_USE = `gorila-in-use ${scope}`; // a lock that each tab shares while it must not reload
const IDLE_SECONDS = 4;
const CHECK_MINUTES = 30;

const root = document.documentElement;
let recentlyTouched = false;
let outdated = false; // a new version has taken over, and this page is still the old one
/** @type {(() => void) | undefined} */
let release;

// A page that failed to start has nothing to lose, and an update may cure it.
const inUse = () =>
  recentlyTouched ||
  !root.matches("[data-idle]:not([data-layered]), [data-failed]:not([data-ready])") ||
  Boolean(!document.hidden && document.activeElement?.matches("input[type=text]"));

/** Holds the lock while this page is in use. Otherwise lets it go, and reloads if outdated. */
function updateLock() {
  if (!inUse()) {
    release?.();
    release = undefined;
    if (outdated) location.reload();
  } else if (!release) {
    const released = new Promise((resolve) => (release = () => resolve(null)));
    navigator.locks?.request(IN_USE, { mode: "shared" }, () => released).catch(() => "no storage");
  }
}

/** Keeps a new version waiting while this page is in use. Embedded pages do so too. */
export function holdOffUpdates() {
  let workers;
  try {
    workers = navigator.serviceWorker;
  } catch {
    // In a sandbox, even reading this property throws.
  }
  if (!workers) return;

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled; // the first worker of all brings nothing new
    controlled = true;
    updateLock();
  });

  // One timer for all touches, as a moving finger makes dozens a second.
  let idleAt = 0;
  const waitUntilIdle = () => {
    const left = idleAt - performance.now();
    recentlyTouched = left > 0;
    if (recentlyTouched) setTimeout(waitUntilIdle, left);
    updateLock();
  };
  const touched = () => {
    idleAt = performance.now() + IDLE_SECONDS * 1000;
    if (!recentlyTouched) waitUntilIdle();
  };
  for (const type of [
    "pointerdown",
    "pointermove",
    "keydown",
    "input",
    "wheel",
    "focusin",
    "focusout",
  ]) {
    addEventListener(type, touched, { capture: true, passive: true });
  }

  document.addEventListener("visibilitychange", updateLock);
  new MutationObserver(updateLock).observe(root, { attributes: true });
  updateLock();
}

/**
 * Looks for new versions, and lets one take over once no tab is in use.
 * @param {ServiceWorkerRegistration} registration
 */
export function applyUpdates(registration) {
  // The browser looks for a new version on each visit, but an installed app stays open for days.
  setInterval(() => registration.update().catch(() => "offline"), CHECK_MINUTES * 60_000);

  let timer = 0;
  function takeOverWhenFree() {
    clearTimeout(timer);
    if (!registration.installing && !registration.waiting) return;
    timer = setTimeout(takeOverWhenFree, 1000);
    navigator.locks?.request(IN_USE, { ifAvailable: true }, (lock) => {
      if (lock) registration.waiting?.postMessage("take over");
    });
  }
  registration.addEventListener("updatefound", takeOverWhenFree);
  takeOverWhenFree();
}
