// Shows the start page in the chosen language, and fetches that language's texts for Python.

import { fetchCatalogue, findCatalogue } from "./catalogues.js";
import { all, home, one, root } from "./page.js";
import { choose, chosen, pythonRuns } from "./settings.js";

let shown = root.lang; // a browser that translates the page changes `root.lang`
/** @type {Record<string, Node>} the form in each language, before anything is filled in */
const forms = { [shown]: one("form").cloneNode(true) };
for (const { dataset, content } of all("template", document)) forms[dataset.lang] = content;
/** @type {string | undefined} the language of the last catalogue that Python could use */
let inPython;
/** @type {string | undefined} the language whose catalogue a change of language is waiting for */
let awaited;

/** @type {Shell["fetchShownCatalogue"]} */
export async function fetchShownCatalogue(turn) {
  const language = shown;
  await fetchCatalogue(language, turn);
  inPython = language;
}

/** @type {Shell["catalogueFor"]} */
export const catalogueFor = (language) => findCatalogue(language) ?? findCatalogue(inPython ?? "");

/**
 * Returns the language to show when the form asks for `wanted`. Once Python runs, the page keeps
 * its language until the new catalogue has arrived. The choice is then made again, so that
 * Python redraws. If the catalogue cannot be fetched, the choice is taken back.
 * @param {string} wanted
 */
function languageToShow(wanted) {
  if (!pythonRuns()) return wanted; // the HTML holds the start page in every language
  if (findCatalogue(wanted)) {
    awaited = undefined;
    return (inPython = wanted);
  }
  const current = inPython ?? shown;
  if (awaited !== wanted) {
    awaited = wanted;
    fetchCatalogue(wanted).then(
      () => awaited === wanted && choose({ lang: wanted }),
      () => {
        if (awaited !== wanted) return;
        choose({ lang: current });
        dispatchEvent(new Event("gorila:language-failed"));
      },
    );
  }
  return current;
}

/** Swaps the form for that of another language, which the other renderers then fill. */
export function renderLanguage() {
  const language = languageToShow(String(chosen.lang));
  if (language === shown) return;
  const [boards, hadFocus] = [all("[data-preview]"), home.contains(document.activeElement)];
  const { open } = one("details");
  home.replaceChildren(forms[language].cloneNode(true));
  all("[data-preview]").forEach((place, index) => place.replaceWith(boards[index]));
  one("details").open = open;
  root.lang = shown = language;
  if (hadFocus) one("[name=lang]").focus();
}
