"""Small drivers for Firefox and WebKit, which can open a URL, run a script and click.

Playwright cannot drive the systems' own builds, so these speak WebDriver themselves. Where the
system has none, Playwright's build of that engine is used.
"""

import json
import socket
import subprocess
import time
import urllib.request
from contextlib import ExitStack, contextmanager
from itertools import count
from math import dist
from pathlib import Path

import pytest
from websockets.sync.client import connect

from game.tools.browsers import system_firefox, system_webkit

DOUBLE_CLICK_SECONDS = 0.6
CENTRE = """((target) => {{
  target?.scrollIntoView({{block: "center"}});
  const box = target?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}})(document.querySelector("{}"))"""


def find(browser, selector):
    """Wait for an element to be shown, scroll it into view, and return its centre."""
    for _ in range(1200):
        if spot := browser.evaluate(CENTRE.format(selector)):
            return spot
        time.sleep(0.1)
    raise AssertionError(f"No {selector} in: {browser.evaluate('document.body.innerText')}")


def click(browser, selector):
    """Click an element once it has stopped moving, and too late to count as a double click."""
    spots = [find(browser, selector)]
    for _ in range(20):
        time.sleep(DOUBLE_CLICK_SECONDS)
        browser.evaluate(
            "(requestAnimationFrame(() => (window.drawn = true)), window.drawn = false)"
        )
        eventually(browser, "window.drawn")  # a busy page may not have moved it yet
        spots.append(find(browser, selector))
        if dist(*spots[-2:]) < 3:  # scrolling into view does not round the same way each time
            return browser.click(*spots[-1])
    raise AssertionError(f"{selector} keeps moving: {spots}")


def eventually(browser, expression):
    """Wait until a JavaScript expression is true, and return its value."""
    for _ in range(600):
        if found := browser.evaluate(expression):
            return found
        time.sleep(0.1)
    raise AssertionError(f"Never true: {expression}")


def mouse_click(x, y):
    """Return WebDriver's actions for a click at this point."""
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def retry_until_listening(attempt):
    """Return what `attempt` returns, once the program that it connects to has started."""
    for _ in range(600):
        try:
            return attempt()
        except OSError:
            time.sleep(0.1)
    return attempt()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(*command, **options):
    """Run a program for the length of the block."""
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    """Drives Firefox through WebDriver BiDi, which it speaks without a separate driver."""

    def __init__(self, stack, profile):
        port, self.ids = free_port(), count()
        options = (
            "--headless",
            "--no-remote",
            "--profile",
            profile,
            f"--remote-debugging-port={port}",
        )
        stack.enter_context(running(system_firefox(), *options))
        address = f"ws://127.0.0.1:{port}/session"
        self.socket = retry_until_listening(
            lambda: stack.enter_context(connect(address, proxy=None))
        )
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self.send("input.performActions", context=self.tab, actions=mouse_click(x, y))


class WebKit:
    """Drives WebKitGTK through classic WebDriver. It cannot run headless, so it gets Xvfb."""

    def __init__(self, stack, _profile):
        xvfb = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"
        screen = stack.enter_context(running(*xvfb, stdout=subprocess.PIPE, text=True))
        port, display = free_port(), f"DISPLAY=:{screen.stdout.readline().strip()}"
        stack.enter_context(running("env", display, system_webkit(), f"--port={port}"))
        self.url = f"http://127.0.0.1:{port}/session"
        self.url += "/" + retry_until_listening(lambda: self.send("", capabilities={}))["sessionId"]
        stack.callback(self.send, "", "DELETE")

    def send(self, path, method="POST", **body):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def reload(self):
        self.send("/refresh")

    def evaluate(self, expression):
        return json.loads(
            self.send("/execute/sync", script=f"return JSON.stringify({expression})", args=[])
        )

    def click(self, x, y):
        self.send("/actions", actions=mouse_click(x, y))


class PlaywrightBrowser:
    """Gives Playwright's own build of an engine the same methods as the drivers above."""

    def __init__(self, stack, engine, **options):
        page = stack.enter_context(engine.launch(**options)).new_page()
        self.goto, self.reload = page.goto, page.reload
        self.evaluate, self.click = page.evaluate, page.mouse.click


@contextmanager
def launched(name, playwright, profile):
    """Yield a driver for "firefox" or "webkit", or fail the test with advice on installing it."""
    found, driver, package = {
        "firefox": (system_firefox(), Firefox, "firefox-esr"),
        "webkit": (system_webkit(), WebKit, "webkit2gtk-driver xvfb"),
    }[name]
    engine = getattr(playwright, name)
    if not found and not Path(engine.executable_path).exists():
        advice = f"`apt install {package}`, or run `python -m playwright install {name}`"
        pytest.fail(f"This test needs {name}: {advice}.", pytrace=False)
    with ExitStack() as stack:
        yield driver(stack, profile) if found else PlaywrightBrowser(stack, engine)
