// Installs the service worker, and tells the shell once it holds every file.

import { build } from "./build.js";
import { applyUpdates } from "./updates.js";

export async function workOffline() {
  if (build.singleFile) return window.gorilaShell.offlineReady();
  if (parent !== window) return; // an embedded game installs nothing
  if (location.pathname.endsWith("/index.html")) {
    // This web host may have nothing at the folder's address, where the installed app would open.
    document.querySelector("link[rel=manifest]")?.setAttribute("href", "index.webmanifest");
  }
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(`${build.root ?? ""}service-worker.js`);
    if (!registration) return; // some tools block workers by replacing `register`
    applyUpdates(registration);
    // The worker checks its cache on each visit, as others on this origin may have emptied it.
    const ask = () => registration.active?.postMessage(build.root ? "store workshop" : "store");
    serviceWorker.addEventListener("controllerchange", ask);
    serviceWorker.onmessage = ({ data }) => data === "stored" && window.gorilaShell.offlineReady();
    ask();
  } catch {
    // Plain HTTP, or storage is blocked: the game plays, but only online.
  }
}
