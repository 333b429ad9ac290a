// Shows the Continue button and the "in progress" badges on the start page. Until Python has read
// the saves, it guesses from their first characters which games are unfinished.

import { all, one } from "./page.js";
import { chosen } from "./settings.js";
import { stored, storedNames } from "./storage.js";

const UNFINISHED = /^\{"format":"gorila\/save","version":\d+,(?!"over")/;

/** @param {string} game */
const looksUnfinished = (game) =>
  storedNames()
    .filter((name) => name.startsWith(`table:${game}:`) || name === `save:${game}`)
    .some((name) => UNFINISHED.test(stored(name) ?? ""));

let inProgress = all("[name=game]")
  .map((choice) => choice.value)
  .filter(looksUnfinished);

export function renderSaved() {
  const offered = inProgress.find((game) => game === chosen.game) ?? inProgress[0];
  for (const badge of all("[data-in-progress]")) {
    badge.hidden = !inProgress.includes(badge.dataset.inProgress);
  }
  for (const title of all("[data-resumes]")) title.hidden = title.dataset.resumes !== offered;
  one("[data-action=resume]").hidden = !offered;
}

/** @param {string[]} games */
export function showSaved(games) {
  inProgress = games;
  renderSaved();
}
