// With `?poster` the start page is a picture, and Python is not fetched until it is tapped.

import { parsed } from "./tags.js";

const root = document.documentElement;

/** Resolves once the poster has been tapped, which may have been before this script arrived. */
export async function posterDismissed() {
  if (!new URLSearchParams(location.search).has("poster")) return;
  await parsed;
  // The shell marks the page as a poster, and takes the mark off at a tap. It may not have run yet.
  if (!window.gorilaShell || root.hasAttribute("data-poster")) {
    await new Promise((resolve) => addEventListener("gorila:wanted", resolve));
  }
}
