"""Measures how soon Gorila starts, beside a stock PyScript page that only prints a word.

python -m benchmarks.startup [--runs N]
"""

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Sequence
from itertools import starmap
from operator import attrgetter
from statistics import median
from typing import Literal, NamedTuple

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from benchmarks.crashes import again_if_crashed
from benchmarks.network import SlowServer
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.files import Files, read_folder
from game.tools.paths import NODE_MODULES

LINGER_MS = 6000  # a short stay, in which the page can store itself and make its snapshot

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Stock</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>print("hola")</script>
"""

# The page keeps its own time, so that Playwright's delays are in no figure.
STOPWATCH = """
let shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
const ready = new Promise((resolve) => {
  const stop = () => resolve(performance.now());
  addEventListener("py:done", () => document.title === "Stock" && stop());
  new MutationObserver(stop).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
const setupShown = new Promise((resolve) => {
  const look = () =>
    document.querySelector("[data-preview] svg")?.checkVisibility()
      ? setTimeout(() => resolve(performance.now()))
      : document.title !== "Stock" && requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.measure = async (linger) => {
  const moment = await ready;
  await new Promise((resolve) => setTimeout(resolve, linger));
  const shown = await Promise.race([setupShown, 0]);
  return [performance.timeOrigin / 1000, shown / 1000, moment / 1000, shift];
};
"""


class Visit(NamedTuple):
    painted: float  # seconds
    ready: float  # seconds
    megabytes: float  # sent before it was ready
    layout_shift: float


class Visitor(NamedTuple):
    first: Visit
    later: Visit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs

    pages = {"gorila": site.build(), "stock": stock_site()}
    files = {f"{page}/{name}": pages[page][name] for page in pages for name in pages[page]}
    stock, gorila, without_worker = [], [], []
    with SlowServer(files) as server, server.in_background(), sync_playwright() as playwright:
        chromium = playwright.chromium
        for run in range(runs):  # interleaved, so that a busy moment slows all alike
            print(f"Run {run + 1} of {runs}", file=sys.stderr)
            stock.append(stock_visitor(chromium, server))
            gorila.append(new_visitor(chromium, server, "gorila/", "allow"))
            without_worker.append(new_visitor(chromium, server, "gorila/", "block"))
        browser = chromium.launch(executable_path=system_chromium())
        print(table(stock, gorila, without_worker))
        print(
            f"\nMedians of {runs}. Chromium {browser.version}, {platform.system()} on "
            f"{platform.machine()}, {os.cpu_count()} cores."
        )


def stock_site() -> Files:
    folders = {
        "pyscript": NODE_MODULES / "@pyscript/core/dist",
        "pyodide": NODE_MODULES / "pyodide",
    }
    return {"index.html": STOCK_PAGE.encode()} | {
        f"{prefix}/{name}": content
        for prefix, folder in folders.items()
        for name, content in read_folder(folder).items()
        if not name.endswith(".map")
    }


def stock_visitor(chromium: BrowserType, server: SlowServer) -> Visitor:
    return again_if_crashed("stock", lambda: new_visitor(chromium, server, "stock/", "allow"))


def new_visitor(
    chromium: BrowserType, server: SlowServer, path: str, workers: Literal["allow", "block"]
) -> Visitor:
    """Visit a page three times with a new profile, and return the first and the third visit.

    The profile is on disk, as a private window caches less.
    """
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        chromium.launch_persistent_context(
            profile, executable_path=system_chromium(), service_workers=workers
        ) as context,
    ):
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the page's
        first, _, third = (visit(context, server, path, ms) for ms in (LINGER_MS, 1500, 500))
        return Visitor(first, third)


def visit(context: BrowserContext, server: SlowServer, path: str, linger: int) -> Visit:
    with context.new_page() as page:
        page.goto(server.url + path, wait_until="commit")
        page.wait_for_function("() => 'measure' in window")
        start, painted, ready, shift = page.evaluate("(ms) => measure(ms)", linger)
    return Visit(painted, ready, server.bytes_sent(start, start + ready) / 1e6, shift)


def table(
    stock: Sequence[Visitor], gorila: Sequence[Visitor], without_worker: Sequence[Visitor]
) -> str:
    def row(name: str, theirs: float, ours: float, target: float) -> str:
        unit = "MB" if "Sent" in name else "s"
        figures = f"{theirs:.2f} {unit} | {ours:.2f} {unit} | {ours / theirs:.2f}"
        return f"| {name} | {figures} | ≤ {target} |"

    def middle(visitors: Sequence[Visitor], figure: str) -> float:
        return float(median(map(attrgetter(figure), visitors)))

    first, later, sent = "first.ready", "later.ready", "first.megabytes"
    rows = [
        ("Set-up and board visible, first visit (stock: ready)",
         middle(stock, first), middle(gorila, "first.painted"), 0.1),
        ("Ready, first visit", middle(stock, first), middle(gorila, first), 0.7),
        ("Ready, later visits", middle(stock, later), middle(gorila, later), 0.33),
        ("Ready, later visits, no service worker",
         middle(stock, later), middle(without_worker, later), 0.33),
        ("Sent before ready", middle(stock, sent), middle(gorila, sent), 0.65),
    ]  # fmt: skip
    worst_shift = max(visit.layout_shift for visitor in gorila for visit in visitor)
    return "\n".join(
        [
            "| Measure | Stock PyScript | Gorila | Ratio | Target |",
            "|---|--:|--:|--:|--:|",
            *starmap(row, rows),
            f"| Layout shift, worst visit | | {worst_shift:.4f} | | 0 |",
        ]
    )


if __name__ == "__main__":
    main()
