// A game in progress is offered first. Until Python has read the saves, a glance at them must do.

import { all, home, values } from "./form.js";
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

function dress() {
  const offered = inProgress.find((game) => game === values().game) ?? inProgress[0];
  for (const badge of all("[data-in-progress]")) {
    badge.hidden = !inProgress.includes(badge.dataset.inProgress);
  }
  for (const title of all("[data-resumes]")) title.hidden = title.dataset.resumes !== offered;
  all("[data-action=resume]")[0].hidden = !offered;
}

/** @param {string[]} games */
export function showSaved(games) {
  inProgress = games;
  dress();
}

home.addEventListener("gorila:form", dress);
dress();
