// Holds the settings that the start page shows. It stores each choice until Python runs, and from
// then on passes it to Python, which answers with `show`.

import { fill, values } from "./fields.js";
import { keepAddressTrue } from "./history.js";
import { one, render } from "./page.js";
import { isEmbed, query, store, stored, storedNames } from "./storage.js";

/** @typedef {import("./fields.js").Fields} Fields */

const OVERRULED = "overruled:setting:lang"; // the embed's language, when a player chose another

/** A device that played before Pipo became the first opponent keeps the one that it had. */
function keepOpponent() {
  const hasOldGames = storedNames().some((name) => /^(save:|history$)/.test(name));
  if (hasOldGames && stored("setting:seat_2") === null) store("setting:seat_2", "normal");
}

/** Returns the game that has the address's first rule, which a poster must show. */
function gameOfRules() {
  const rule = query.get("rules")?.match(/\w+/)?.[0];
  return (rule && one(`.rules:has([name="${rule}"])`)?.dataset.only) || null;
}

/** Reads the settings through the form, which takes only the values that are allowed. */
function load() {
  keepOpponent();
  for (const tag of [...navigator.languages].reverse()) fill("lang", tag.slice(0, 2).toLowerCase());
  for (const name of Object.keys(values())) fill(name, stored(`setting:${name}`));
  fill("game", gameOfRules());
  fill("game", query.get("game"));
  if (stored(OVERRULED) !== query.get("lang")) {
    store(OVERRULED, null); // the embedding page has asked for another language since
    fill("lang", query.get("lang"));
  }
  return values();
}

/** The rules in here are "our rules", whichever way to play is chosen. */
export const chosen = load();
/** @type {Fields | undefined} what has been set, until Python takes over */
let typed = {};

export const pythonRuns = () => !typed;

/** @param {Fields} fields */
export function show(fields) {
  for (const name of ["lang", "game"].filter((it) => it in fields && fields[it] !== chosen[it])) {
    // An embed's address is set by the embedding page, and comes back with that page.
    const overruled = isEmbed && name === "lang" && store(OVERRULED, query.get("lang"));
    if (!overruled) keepAddressTrue(name, String(fields[name]));
  }
  Object.assign(chosen, fields);
  render();
}

/** @param {Fields} changes what a player has chosen, all at once */
export function choose(changes) {
  if (!typed) {
    dispatchEvent(new CustomEvent("gorila:chosen", { detail: JSON.stringify(changes) }));
    return;
  }
  Object.assign(typed, changes);
  // Python may never come.
  for (const [name, value] of Object.entries(changes)) store(`setting:${name}`, String(value));
  show(changes);
}

export function handOver() {
  const choices = JSON.stringify([{ lang: chosen.lang, game: chosen.game }, typed]);
  typed = undefined;
  return choices;
}
