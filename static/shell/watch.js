// Shows an error if loader.js itself fails to arrive, which the loader cannot report.

import { untilStalled } from "../loader/stalls.js";
import { reloadIfDamaged, tagFor } from "../loader/tags.js";

export async function watchLoader() {
  const isThere = () => Boolean(window.gorilaLoader);
  if (isThere()) return;
  // The loader has run, or failed, before this event.
  const loaded = new Promise((resolve) => {
    if (document.readyState === "complete") resolve(null);
    addEventListener("load", resolve);
  });
  const loading = loaded.then(() => reloadIfDamaged("loader", isThere));
  await untilStalled(loading, tagFor("loader").src).catch(() => "stalled");
  if (!isThere()) window.gorilaShell.fail("network", "loader.js");
}
