// Shows how far Python has loaded, or why it cannot start.

import { all, closest, home, one, root } from "./page.js";

/** @type {[string, string] | undefined} the reason and the detail */
let failure;

export function renderFailure() {
  if (failure) root.dataset.failed = failure[0];
  else delete root.dataset.failed;
  for (const line of all("[data-failure]")) line.hidden = line.dataset.failure !== failure?.[0];
  one("[data-failure-detail]").textContent = failure?.[1] ?? "";
}

/** @type {Shell["progress"]} */
export function progress(fraction) {
  one("progress").value = fraction;
  root.toggleAttribute("data-waking", fraction > 0.8);
}

/** @type {Shell["fail"]} */
export function fail(reason, detail) {
  failure = [reason, detail ?? ""];
  renderFailure();
}

export function recover() {
  failure = undefined;
  renderFailure();
}

home.addEventListener("click", (event) => closest(event, "[data-retry]") && location.reload());
