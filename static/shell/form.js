// Fills the start page's form from the settings, and passes on what is typed or tapped in it.

import { fill, valueOf } from "./fields.js";
import { all, closest, home, one, render, root } from "./page.js";
import { closeRanks } from "./seats.js";
import { choose, chosen } from "./settings.js";
import { changeRule, rules } from "./ways.js";

const COMPOSING = 229; // the `keyCode` of a key that an input method has used

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function renderForm() {
  const { theme, game } = chosen;
  for (const [name, value] of Object.entries({ ...chosen, ...rules() })) fill(name, value);
  root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : String(theme);
  for (const part of all("[data-only]")) part.hidden = part.dataset.only !== game;
}

prefersDark.onchange = render;

home.addEventListener("input", (event) => {
  const field = closest(event, "[name]:not([name=way])");
  const game = closest(event, ".rules")?.dataset.only;
  if (game) changeRule(game, field.name, valueOf(field));
  else if (field) choose({ [field.name]: valueOf(field) });
  if (field?.name === "game") closeRanks();
});

home.addEventListener("keydown", (event) => {
  // Safari ends a composition before it sends the Enter that confirmed it.
  if (event.key !== "Enter" || event.isComposing || !closest(event, "input")) return;
  event.preventDefault(); // or the form would start the game
  if (event.keyCode === COMPOSING) return;
  const names = all(".seat input").filter((field) => field.offsetParent);
  const next = names.includes(event.target) && names[names.indexOf(event.target) + 1];
  (next || one("[data-action=start]")).focus();
});

document.addEventListener("submit", (event) => event.preventDefault());

// A button that needs Python is remembered, and acts once Python runs.
home.addEventListener("click", (event) => {
  const action = closest(event, "button[data-action]:not([data-action=pick])")?.dataset.action;
  if (action && !root.matches("[data-ready]")) root.dataset.tapped = action;
});
