// Changes to a new version when that interrupts nobody, in this tab or in any other.

import { scope } from "./build.js";

const IN_USE = `gorila-in-use ${scope}`; // a lock that each tab shares while it must not reload
const HANDS_OFF_SECONDS = 4;
const CHECK_MINUTES = 30;

const root = document.documentElement;
let recentlyTouched = false;
let outdated = false; // a new version has taken over, and this page is still the old one
/** @type {(() => void) | undefined} */
let release;

// A page that failed to start has nothing to lose, and an update may cure it.
const inUse = () =>
  recentlyTouched || !root.matches("[data-idle], [data-failed]:not([data-ready])");

function reconsider() {
  if (!inUse()) {
    release?.();
    release = undefined;
    if (outdated) location.reload();
  } else if (!release) {
    const released = new Promise((resolve) => (release = () => resolve(null)));
    navigator.locks?.request(IN_USE, { mode: "shared" }, () => released).catch(() => "no storage");
  }
}

/** Every page does this, embedded ones too. */
export function holdOffUpdates() {
  let workers;
  try {
    workers = navigator.serviceWorker;
  } catch {
    // A sandbox forbids even the question.
  }
  if (!workers) return;

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled; // the first worker of all brings nothing new
    controlled = true;
    reconsider();
  });

  // One timer for all touches, as a moving finger makes dozens a second.
  let handsOffAt = 0;
  const awaitHandsOff = () => {
    const left = handsOffAt - performance.now();
    recentlyTouched = left > 0;
    if (recentlyTouched) setTimeout(awaitHandsOff, left);
    reconsider();
  };
  const touched = () => {
    handsOffAt = performance.now() + HANDS_OFF_SECONDS * 1000;
    if (!recentlyTouched) awaitHandsOff();
  };
  for (const type of ["pointerdown", "pointermove", "keydown", "input", "wheel"]) {
    addEventListener(type, touched, { capture: true, passive: true });
  }

  new MutationObserver(reconsider).observe(root, { attributes: true });
  reconsider();
}

/** @param {ServiceWorkerRegistration} registration */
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
