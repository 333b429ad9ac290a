"""Finds the browsers for the tests, the benchmarks and the pictures."""

import os
import shutil


def system_chromium() -> str | None:
    """Return the path in $CHROMIUM, else the system's Chromium, or None for Playwright's own."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def system_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def system_webkit() -> str | None:
    """Return the path of WebKitGTK's driver, if there is also a virtual screen to run it on."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
