// Runs with the shell, to report the one failure that the loader cannot: its own absence.

const PATIENCE_SECONDS = 20;

function reportMissingLoader() {
  if (!window.gorilaLoader) window.gorilaShell.fail("network", "loader.js");
}

// The loader is a deferred script, so it has run, or failed, before this event.
document.addEventListener("DOMContentLoaded", reportMissingLoader);
setTimeout(reportMissingLoader, PATIENCE_SECONDS * 1000);
