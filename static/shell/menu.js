// Opens and closes the start page's menu, which Back and Escape close too.

import { layerClosed, layerOpened } from "./history.js";
import { home, one } from "./page.js";

/** @param {boolean} open */
function setOpen(open) {
  const menu = one("details");
  if (!open && menu.contains(document.activeElement)) one("summary").focus();
  menu.open = open;
  if (open) layerOpened("menu", () => setOpen(false));
  else layerClosed("menu");
}

export function showRules() {
  setOpen(true);
  const [fields, rules] = [one(".fields"), one(".rules:not([hidden])").closest(".panel")];
  // `scrollIntoView` would scroll an embedding page too.
  fields.scrollTop += rules.getBoundingClientRect().top - fields.getBoundingClientRect().top - 64;
  one("input", one(".rules:not([hidden])"))?.focus({ preventScroll: true });
}

home.addEventListener("toggle", () => setOpen(one("details").open), { capture: true });
home.addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key === "Escape" && !defaultPrevented) setOpen(false);
});
