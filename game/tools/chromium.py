"""Finds the browser for the tests, the benchmarks and the pictures."""

import os
import shutil


def system_chromium() -> str | None:
    """The path in $CHROMIUM, else the system's Chromium. None means Playwright's own."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)
