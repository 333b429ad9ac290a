// The shell's entry point: it shows the start page before Python runs, with the loader's progress.

import { reloadIfDamaged, showBareFailure } from "../loader/tags.js";
import { prefix } from "./storage.js";
import { showRoster } from "./roster.js";
import font from "./font.woff2";
import {
  catalogueFor,
  fail,
  fetchShownCatalogue,
  handOver,
  keepAddressTrue,
  progress,
  recover,
  show,
} from "./form.js";
import { showSaved } from "./saved.js";
import { watchLoader } from "./watch.js";

const root = document.documentElement;

/** The font travels in this script, so no text is ever laid out in another and then shifted. */
async function addFont() {
  document.fonts.add(await new FontFace("Gorila Round", font, { weight: "400 600" }).load());
}

async function reveal() {
  const styleIsWhole = () => Boolean(getComputedStyle(root).getPropertyValue("--style-is-whole"));
  await addFont().catch(() => "the device's own font will do");
  if (!(await reloadIfDamaged("style", styleIsWhole))) return showBareFailure("style.css");
  document.getElementById("splash")?.remove();
  document.querySelector("main")?.removeAttribute("hidden");
}

function takePosterDown() {
  delete root.dataset.poster;
  keepAddressTrue("poster", null);
  dispatchEvent(new Event("gorila:wanted"));
}

window.gorilaShell = {
  prefix,
  handOver,
  show,
  catalogueFor,
  fetchShownCatalogue,
  showSaved,
  showRoster,
  progress,
  fail,
  recover,
  offlineReady() {
    root.dataset.offline = "";
  },
};
root.toggleAttribute("data-embedded", window.parent !== window);
document.querySelector("main")?.addEventListener("click", takePosterDown, { once: true });
reveal();
watchLoader();
