// Runs the start page's form, which shows the settings that Python keeps. Until Python runs, it
// picks the language and holds what is typed or tapped. seats.js and saved.js draw parts of it.

import { fetchCatalogue, findCatalogue } from "./catalogues.js";
import { isEmbed, store, stored } from "./storage.js";

const OVERRULED = "overruled:setting:lang"; // the embed's language, when a player chose another

const root = document.documentElement;
const query = new URLSearchParams(location.search);
export const home = /** @type {HTMLElement} */ (document.getElementById("setup"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let shownLanguage = root.lang; // a browser that translates the page changes `root.lang`
/** @type {string | undefined} the language of the last catalogue that Python could use */
let pythonLanguage;
/** @type {string | undefined} the language whose catalogue a change of language is waiting for */
let awaitedLanguage;
/** @type {[string, string] | undefined} */
let failure;
/** @type {Fields | undefined} what has been set, until Python takes over */
let typed = {};

/** @typedef {Record<string, string | boolean>} Fields */
/** @type {(selector: string, within?: ParentNode) => any[]} */
export const all = (selector, within = home) => [...within.querySelectorAll(selector)];
/** @type {(field: any) => string | boolean} */
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

/** @returns {Fields} */
export function values() {
  const chosen = all("[name]").filter((field) => field.type !== "radio" || field.checked);
  return Object.fromEntries(chosen.map((field) => [field.name, valueOf(field)]));
}

/**
 * Shows a value in every field of that name that can take it.
 * @type {(name: string, text: string | null) => void}
 */
function fill(name, text) {
  if (text === null) return;
  for (const field of document.getElementsByName(name)) {
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === text)) field.value = text;
    } else if (field instanceof HTMLInputElement) {
      if (field.type === "checkbox") {
        if (text === "true" || text === "false") field.checked = text === "true";
      } else if (field.type === "radio") {
        if (field.value === text) field.checked = true;
      } else if (field.value !== text && text.length <= field.maxLength) field.value = text;
    }
  }
}

/** @param {Fields} fields */
export function show(fields) {
  for (const [name, value] of Object.entries(fields)) fill(name, String(value));
  changed();
}

/**
 * Sets a field as if the player had, so that whoever keeps the settings is told.
 * @type {(name: string, value: string | boolean) => void}
 */
export function set(name, value) {
  if (values()[name] === value) return;
  enter(name, String(value));
}

/** @type {(name: string, text: string) => void} */
function enter(name, text) {
  fill(name, text);
  all(`[name=${name}]`)[0].dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {Shell["fetchShownCatalogue"]} */
export async function fetchShownCatalogue(turn) {
  const language = shownLanguage;
  await fetchCatalogue(language, turn);
  pythonLanguage = language;
}

/** @type {Shell["catalogueFor"]} */
export const catalogueFor = (language) =>
  findCatalogue(language) ?? findCatalogue(pythonLanguage ?? "");

/**
 * Returns the language to show when the form asks for `wanted`. Once Python runs, the page keeps
 * its language until the new catalogue has arrived. The choice is then entered again, so that
 * Python redraws. If the catalogue cannot be fetched, the choice is taken back.
 * @param {string} wanted
 */
function languageToShow(wanted) {
  if (typed) return wanted; // the HTML holds the start page in every language
  if (findCatalogue(wanted)) {
    awaitedLanguage = undefined;
    return (pythonLanguage = wanted);
  }
  const current = pythonLanguage ?? shownLanguage;
  if (awaitedLanguage !== wanted) {
    awaitedLanguage = wanted;
    fetchCatalogue(wanted).then(
      () => awaitedLanguage === wanted && enter("lang", wanted),
      () => {
        if (awaitedLanguage !== wanted) return;
        enter("lang", current);
        dispatchEvent(new Event("gorila:language-failed"));
      },
    );
  }
  return current;
}

function changed() {
  const now = values();
  for (const name of ["lang", "game"].filter((name) => now[name] !== shown[name])) {
    // An embed's address is set by the embedding page, and comes back with that page.
    const overruled = isEmbed && name === "lang" && store(OVERRULED, query.get("lang"));
    if (!overruled) keepAddressTrue(name, String(now[name]));
  }
  shown = now;
  apply();
}

/**
 * Updates a parameter that the address has, or a reload would undo the choice. Null removes it.
 * @type {(name: string, value: string | null) => void}
 */
export function keepAddressTrue(name, value) {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Some sandboxes have no address to change.
  }
}

export function handOver() {
  const { lang, game } = values();
  const choices = JSON.stringify([{ lang, game }, typed]);
  typed = undefined;
  return choices;
}

/** @param {string} lang */
function translate(lang) {
  const [template] = all(`template[data-lang="${lang}"]`, document);
  const [before, boards] = [values(), all("[data-preview]")];
  const [hadFocus, wasOpen] = [home.contains(document.activeElement), all("details")[0].open];
  home.replaceChildren(template.content.cloneNode(true));
  all("[data-preview]").forEach((place, index) => place.replaceWith(boards[index]));
  for (const [name, value] of Object.entries(before)) fill(name, String(value));
  all("details")[0].open = wasOpen;
  root.lang = shownLanguage = lang;
  if (hadFocus) all("[name=lang]")[0].focus();
}

function apply() {
  const { lang, theme, game } = values();
  const language = languageToShow(String(lang));
  if (language !== shownLanguage) translate(language);
  root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : String(theme);
  for (const part of all("[data-only]")) part.hidden = part.dataset.only !== game;
  if (failure) root.dataset.failed = failure[0];
  else delete root.dataset.failed;
  for (const line of all("[data-failure]")) line.hidden = line.dataset.failure !== failure?.[0];
  all("[data-failure-detail]")[0].textContent = failure?.[1] ?? "";
  home.dispatchEvent(new Event("gorila:form"));
}

/** @type {Shell["progress"]} */
export function progress(fraction) {
  all("progress")[0].value = fraction;
  document.documentElement.toggleAttribute("data-waking", fraction > 0.8);
}

/** @type {Shell["fail"]} */
export function fail(reason, detail) {
  failure = [reason, detail ?? ""];
  apply();
}

export function recover() {
  if (!failure) return;
  failure = undefined;
  apply();
}

for (const tag of [...navigator.languages].reverse()) fill("lang", tag.slice(0, 2).toLowerCase());
for (const name of Object.keys(values())) fill(name, stored(`setting:${name}`));
fill("game", query.get("game"));
if (stored(OVERRULED) !== query.get("lang")) {
  store(OVERRULED, null); // the embedding page has asked for another language since
  fill("lang", query.get("lang"));
}
if (query.get("pace") === "0") root.dataset.unpaced = "";
if (query.has("players")) root.dataset.direct = "";
if (query.has("poster")) root.dataset.poster = "";
let shown = values();
apply();

prefersDark.onchange = apply;
document.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (!typed || !name) return;
  store(`setting:${name}`, String((typed[name] = valueOf(target)))); // Python may never come
  changed();
});
document.addEventListener("submit", (event) => event.preventDefault());
home.addEventListener("click", ({ target }) => {
  const tapped = /** @type {Element} */ (target).closest("button");
  if (tapped?.matches("[data-retry]")) location.reload();
  else if (tapped?.dataset.action && !root.matches("[data-ready]")) {
    root.dataset.tapped = tapped.dataset.action;
  }
});
