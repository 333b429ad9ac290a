// Keeps one entry in the browser's history for each level that is open, so that Back closes the
// topmost. Python's router says how many levels it has open. The start page adds its own layers,
// the picker and the menu, which work before Python runs. An entry's depth is how many lie below it.

import { IN_FRAME, one, root } from "./page.js";

const LONGEST_MOVE = 2000; // milliseconds, after which an entry is taken to be gone
// Safari refuses more than 100 writes in 30 seconds, and a review can step much faster.
const [BURST, BETWEEN_WRITES] = [30, 500];

/** @type {() => {depth: number, place: string | null} | undefined} */
function entry() {
  const { state } = history;
  if (typeof state === "string") return { depth: 0, place: state }; // from an earlier version
  return Number.isInteger(state?.depth) && state.depth >= 0 ? state : undefined;
}

const address = new URL(location.href); // every entry shows this, so Back undoes no choice
/** @type {Map<string, () => void>} what closes each open layer, the topmost last */
const layers = new Map();
let { depth: at, place } = entry() ?? { depth: 0, place: null }; // the current entry's
let levels = at; // those that Python has open, or will open again once it runs
let pythonHasArrived = false;
let isGoingBack = false; // while the player's Back is being answered
let moveTimer = 0; // runs while the browser is on its way to an entry that we have asked for
let writeTimer = 0; // runs while a write is put off
let busyUntil = 0; // when all writes so far would have been made, at the allowed rate

export const rememberedPlace = () => entry()?.place;

/** @type {(how: "pushState" | "replaceState", depth: number, shown: unknown) => void} */
function write(how, depth, shown) {
  busyUntil = Math.max(busyUntil, performance.now()) + BETWEEN_WRITES;
  try {
    history[how]({ depth, place: shown }, "", address);
    at = depth;
  } catch {
    // Some sandboxes have no history.
  }
}

/** @param {number} depth */
function moveTo(depth) {
  moveTimer = setTimeout(() => {
    moveTimer = 0;
    write("replaceState", Math.min(at, depth), place);
    sync();
  }, LONGEST_MOVE);
  history.go(depth - at);
}

function sync() {
  clearTimeout(writeTimer);
  if (moveTimer) return;
  // In a frame, new entries would take over the embedding page's Back button.
  const wanted = IN_FRAME ? at : levels + layers.size;
  const isOutdated = location.href !== address.href || (entry()?.place ?? null) !== place;
  if (wanted < at) {
    if (isOutdated) write("replaceState", at, place); // in case of a reload on the way
    moveTo(wanted);
  } else if (wanted > at && isGoingBack) {
    // Chrome's Back skips the entries that a page adds in answer to Back. This one is still there.
    moveTo(at + 1);
  } else if (wanted > at) {
    if (!entry() || location.hash) write("replaceState", at, null);
    for (let depth = at + 1; depth <= wanted; depth += 1) write("pushState", depth, place);
  } else if (isOutdated) {
    const wait = busyUntil - BURST * BETWEEN_WRITES - performance.now();
    if (wait > 0 && !location.hash) writeTimer = setTimeout(sync, wait);
    else write("replaceState", at, place);
  }
}

/**
 * Takes Python's place and its number of open levels, and returns the place that it was at.
 * @type {(now: string, depth: number) => string | null}
 */
export function rememberPlace(now, depth) {
  const before = place;
  [place, levels, pythonHasArrived, address.hash] = [now, depth, true, ""];
  sync();
  return before;
}

/** @type {(name: string) => boolean} */
export const hasParameter = (name) => address.searchParams.has(name);

/** @type {(name: string, value: string) => void} */
export function setParameter(name, value) {
  address.searchParams.set(name, value);
  queueMicrotask(sync);
}

/** @param {string} name */
export function removeParameter(name) {
  if (!hasParameter(name)) return;
  address.searchParams.delete(name);
  queueMicrotask(sync);
}

function layersChanged() {
  root.toggleAttribute("data-layered", layers.size > 0);
  queueMicrotask(sync); // by then, Python has said what it has opened in a layer's place
}

/** @type {(name: string, close: () => void) => void} `close` is what Back calls */
export function layerOpened(name, close) {
  layers.set(name, close);
  layersChanged();
}

/** @param {string} name */
export const layerClosed = (name) => layers.delete(name) && layersChanged();

export const closeLayers = () => [...layers.values()].reverse().forEach((close) => close());

/** @param {number} entries how far the browser has moved, which is negative for Back */
function follow(entries) {
  // A sheet of Python's lies over the layers.
  for (; entries < 0 && layers.size && !one("#dialog[open]", root); entries += 1) {
    [...layers.values()].pop()?.();
  }
  if (!entries) return;
  if (pythonHasArrived) {
    dispatchEvent(new CustomEvent("gorila:moved", { detail: entries }));
    return;
  }
  [levels, place, address.hash] = [at, entry()?.place ?? null, entries > 0 ? location.hash : ""];
  if (at === 0 && entries < 0) {
    ["puzzle", "n"].forEach(removeParameter);
    root.dataset.tapped = "home"; // so that Python opens no game by itself
  }
}

addEventListener("popstate", () => {
  const isLink = !entry() && location.hash !== ""; // opened in the running page, as a new entry
  const [from, wasOurs] = [at, moveTimer && !isLink];
  at = isLink && !IN_FRAME ? at + 1 : (entry()?.depth ?? 0);
  if (wasOurs) {
    clearTimeout(moveTimer);
    moveTimer = 0;
  } else {
    isGoingBack = at < from;
    follow(isLink ? 1 : at - from);
    if (isLink) write("replaceState", at, place);
  }
  sync();
  isGoingBack = false;
});
