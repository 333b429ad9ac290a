// With `?poster` the start page is a picture, and Python is not fetched until it is tapped.

import { parsed } from "./tags.js";

const root = document.documentElement;

/** The shell takes the poster down. It may have done so before this script arrived. */
export async function posterIsDown() {
  if (!new URLSearchParams(location.search).has("poster")) return;
  await parsed;
  if (!window.gorilaShell || root.hasAttribute("data-poster")) {
    await new Promise((resolve) => addEventListener("gorila:wanted", resolve));
  }
}
