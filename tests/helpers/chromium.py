"""Finds Chromium for the browser tests, and gives the arguments to launch it with."""

import os
import shutil

from game.tools.browsers import system_chromium

# No name resolves, so no test can reach another machine. *.test is loopback under another name,
# which makes it another origin, and one that is not a secure context.
HOST_RULES = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
LOOPBACK_ONLY = f"--host-resolver-rules={HOST_RULES}", "--no-proxy-server"
# V8 optimises Python's interpreter in the background as soon as a page starts. That takes longer
# than most tests do, so with this budget it waits until a test has run a great deal of Python.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"
# A page makes its snapshot in a worker. Without workers it carries on, and makes none.
NO_SNAPSHOT = "if (window === top) delete window.Worker"


def headless_chromium() -> str | None:
    """Return the path of the Chromium that opens pages most cheaply, or None for Playwright's.

    The headless shell has the same engine, but builds no browser window round each page, which
    saves about three seconds of processor time in each test.
    """
    return (
        os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or system_chromium()
    )
