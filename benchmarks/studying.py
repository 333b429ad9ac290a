"""How long a tap would wait while finished games are studied, beside a page that is idle.

python -m benchmarks.studying
"""

from random import Random
from statistics import quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import print_heading, print_row
from benchmarks.skill import play
from game.core.fields import compact
from game.storage import chronicle
from game.storage.history import MAX_GAMES, History, entry
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server

SECONDS, THROTTLE = 15, 4

# A timer stands in for a tap: it notes how late it is let in.
WAITS = """(seconds) => new Promise((done) => {
  const waits = [], end = performance.now() + 1000 * seconds;
  const knock = (due) => {
    waits.push(Math.max(performance.now() - due, 0));
    if (due > end) done(waits);
    else setTimeout(knock, 10, performance.now() + 10);
  };
  knock(performance.now());
})"""
STUDIED = """() =>
  JSON.parse(localStorage["gorila:history"]).games.filter((game) => game.studied).length"""


def history_text(*, studied: bool) -> str:
    rng, history = Random(1), History()
    for number in range(MAX_GAMES):
        played = entry(play("casual", rng), "2031-04-09", str(number), "own")
        history = history.adding(played._replace(studied=studied))
    return compact({"format": "gorila/history", "version": 2, **chronicle.to_json(history)})


def measure(browser: Browser, url: str, *, studied: bool) -> tuple[list[float], int]:
    with browser.new_page() as page:
        page.goto(url)
        page.wait_for_selector("html[data-offline]", state="attached")
        page.wait_for_timeout(5000)  # for the snapshot
        page.evaluate(
            "(it) => (localStorage['gorila:history'] = it)", history_text(studied=studied)
        )
        page.reload()
        page.wait_for_selector("[data-ready]")
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": THROTTLE}
        )
        return page.evaluate(WAITS, SECONDS), 0 if studied else page.evaluate(STUDIED)


def main() -> None:
    with Server(site.build()).in_background() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        print(f"Milliseconds over {SECONDS} s, with the processor {THROTTLE} × slower.")
        print_heading("Page", "Games studied", "Median", "99 %", "Longest")
        for name, studied in ("idle", True), ("studying", False):
            waits, count = measure(browser, server.url, studied=studied)
            steps = quantiles(waits, n=100)
            print_row(name, count, *(f"{it:.0f}" for it in (steps[49], steps[98], max(waits))))


if __name__ == "__main__":
    main()
