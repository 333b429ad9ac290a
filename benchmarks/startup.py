"""How soon Gorila starts, beside a stock PyScript page that only prints a word.

python -m benchmarks.startup [--runs N]
"""

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Sequence
from statistics import median
from typing import Literal, NamedTuple

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from benchmarks.network import SlowServer
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.files import Files, read_folder
from game.tools.paths import NODE_MODULES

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
window.measure = async () => {
  const moment = await ready;
  await new Promise((resolve) => setTimeout(resolve, 1500)); // for late shifts, and the caches
  const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
  return [performance.timeOrigin / 1000, paint / 1000, moment / 1000, shift];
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
            stock.append(new_visitor(chromium, server, "stock/", "allow"))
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


def new_visitor(
    chromium: BrowserType, server: SlowServer, path: str, workers: Literal["allow", "block"]
) -> Visitor:
    """A new profile on disk, as a private window caches less. Its later visit is the third."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        chromium.launch_persistent_context(
            profile, executable_path=system_chromium(), service_workers=workers
        ) as context,
    ):
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the page's
        first, _, third = (visit(context, server, path) for _ in range(3))
        return Visitor(first, third)


def visit(context: BrowserContext, server: SlowServer, path: str) -> Visit:
    with context.new_page() as page:
        page.goto(server.url + path, wait_until="commit")
        page.wait_for_function("() => 'measure' in window")
        start, painted, ready, shift = page.evaluate("measure()")
    return Visit(painted, ready, server.bytes_sent(start, start + ready) / 1e6, shift)


def table(
    stock: Sequence[Visitor], gorila: Sequence[Visitor], without_worker: Sequence[Visitor]
) -> str:
    def middle(visitors: Sequence[Visitor], figure: Callable[[Visitor], float]) -> float:
        return median(map(figure, visitors))

    first, later = middle(stock, lambda v: v.first.ready), middle(stock, lambda v: v.later.ready)
    rows = [
        ("Set-up and board visible, first visit", "s", 0.1, first,
         middle(gorila, lambda v: v.first.painted)),
        ("Ready, first visit", "s", 0.7, first, middle(gorila, lambda v: v.first.ready)),
        ("Ready, later visits", "s", 0.45, later, middle(gorila, lambda v: v.later.ready)),
        ("Ready, later visits, no service worker", "s", 0.45, later,
         middle(without_worker, lambda v: v.later.ready)),
        ("Sent before ready", "MB", 0.82, middle(stock, lambda v: v.first.megabytes),
         middle(gorila, lambda v: v.first.megabytes)),
    ]  # fmt: skip
    worst_shift = max(visit.layout_shift for visitor in gorila for visit in visitor)
    return "\n".join(
        [
            "| Measure | Stock PyScript | Gorila | Ratio | Target |",
            "|---|--:|--:|--:|--:|",
            *(
                f"| {name} | {theirs:.2f} {unit} | {ours:.2f} {unit} | {ours / theirs:.2f} "
                f"| ≤ {target} |"
                for name, unit, target, theirs, ours in rows
            ),
            f"| Layout shift, worst visit | | {worst_shift:.4f} | | 0 |",
        ]
    )


if __name__ == "__main__":
    main()
