// Keeps one entry in the browser's history for each level that is open, so that Back closes the
// topmost. Python's router says how many levels it has open. The start page adds its own layers,
// the picker and the menu, which work before Python runs.

import { root } from "./page.js";

// In a frame, new entries would take over the embedding page's Back button.
const IN_FRAME = window.parent !== window;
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
let { depth: at, place } = entry() ?? { depth: 0, place: null };
let levels = at; // those that Python has open, or will open again once it runs
let [pythonRuns, isGoingBack] = [false, false];
let [moving, postponed, budgetFullAt] = [0, 0, 0];

export const rememberedPlace = () => entry()?.place;

/** @type {(how: "pushState" | "replaceState", depth: number, shown: unknown) => void} */
function write(how, depth, shown) {
  budgetFullAt = Math.max(budgetFullAt, performance.now()) + BETWEEN_WRITES;
  try {
    history[how]({ depth, place: shown }, "", address);
    at = depth;
  } catch {
    // Some sandboxes have no history.
  }
}

/** @param {number} depth */
function moveTo(depth) {
  moving = setTimeout(() => {
    moving = 0;
    write("replaceState", Math.min(at, depth), place);
    sync();
  }, LONGEST_MOVE);
  history.go(depth - at);
}

function sync() {
  clearTimeout(postponed);
  if (moving) return;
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
    const wait = budgetFullAt - BURST * BETWEEN_WRITES - performance.now();
    if (wait > 0 && !location.hash) postponed = setTimeout(sync, wait);
    else write("replaceState", at, place);
  }
}

/**
 * Takes Python's place and its number of open levels, and returns the place that it was at.
 * @type {(now: string, depth: number) => string | null}
 */
export function rememberPlace(now, depth) {
  const before = place;
  [place, levels, pythonRuns, address.hash] = [now, depth, true, ""];
  sync();
  return before;
}

/**
 * Sets a parameter of the address from the next write on. With no value, it is removed.
 * @type {(name: string, value?: string) => void}
 */
export function setParameter(name, value) {
  if (value !== undefined) address.searchParams.set(name, value);
  else if (address.searchParams.has(name)) address.searchParams.delete(name);
}

/**
 * Updates a parameter if the address has it, or a reload would undo a choice.
 * @type {(name: string, value?: string) => void}
 */
export function keepAddressTrue(name, value) {
  const has = (/** @type {string} */ it) => address.searchParams.has(it);
  // Players and rules are those of the address's own game.
  if (!has(name) || (name === "game" && (has("players") || has("rules")))) return;
  setParameter(name, value);
  queueMicrotask(sync);
}

/**
 * Notes that a layer of the start page is open, and how Back closes it. With no `close`, it is not.
 * @type {(name: string, close?: () => void) => void}
 */
export function noteLayer(name, close) {
  if (close) layers.set(name, close);
  else if (!layers.delete(name)) return;
  root.toggleAttribute("data-layered", layers.size > 0);
  queueMicrotask(sync); // by then, Python has said what it has opened in the layer's place
}

export const closeLayers = () => [...layers.values()].reverse().forEach((close) => close());

/** @param {number} entries how far the browser has moved, which is negative for Back */
function follow(entries) {
  // A sheet of Python's lies over the layers.
  for (; entries < 0 && layers.size && !(pythonRuns && levels); entries += 1) {
    [...layers.values()].pop()?.();
  }
  if (pythonRuns) dispatchEvent(new CustomEvent("gorila:moved", { detail: entries }));
  else if (entries) [levels, place, address.hash] = [at, entry()?.place ?? null, location.hash];
}

addEventListener("popstate", () => {
  const isLink = !entry() && location.hash !== ""; // opened in the running page, as a new entry
  const [from, wasOurs] = [at, moving && !isLink];
  at = isLink && !IN_FRAME ? at + 1 : (entry()?.depth ?? 0);
  if (wasOurs) {
    clearTimeout(moving);
    moving = 0;
  } else {
    isGoingBack = at < from;
    follow(isLink ? 1 : at - from);
    if (isLink) write("replaceState", at, place);
  }
  sync();
  isGoingBack = false;
});
