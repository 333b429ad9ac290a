"""Measure how long a tap waits while finished games are analysed in the background.

An idle page is the baseline.

python -m benchmarks.studying
"""

from random import Random
from statistics import quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.families import backup_of, restore
from benchmarks.report import print_heading, print_row
from benchmarks.skill import play
from game.storage.ledger.results import outcome_of
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server

GAMES, SECONDS, THROTTLE = 30, 15, 4

# A timer takes the place of a tap, and notes how late it runs.
WAITS = """(seconds) => new Promise((done) => {
  const waits = [], end = performance.now() + 1000 * seconds;
  const knock = (due) => {
    waits.push(Math.max(performance.now() - due, 0));
    if (due > end) done(waits);
    else setTimeout(knock, 10, performance.now() + 10);
  };
  knock(performance.now());
})"""
UNSTUDIED = """async () => {
  const request = JSON.stringify(["byTag", "unstudied ", "unstudied!", 1000]);
  return JSON.parse(await gorilaLoader.askDatabase("gorila:", request)).length;
}"""


def races(*, studied: bool) -> bytes:
    rng = Random(1)
    outcomes = [outcome_of(play("casual", rng), "", 0, "own") for _ in range(GAMES)]
    return backup_of(outcomes, GAMES, people=1, studied=studied)


def measure(browser: Browser, url: str, *, studied: bool) -> tuple[list[float], int]:
    with browser.new_page() as page:
        page.goto(url)
        page.wait_for_selector("html[data-offline]", state="attached")
        page.wait_for_timeout(5000)  # for the snapshot
        restore(page, races(studied=studied))
        page.reload()
        page.wait_for_selector("[data-ready]")
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": THROTTLE}
        )
        before = page.evaluate(UNSTUDIED)
        return page.evaluate(WAITS, SECONDS), before - page.evaluate(UNSTUDIED)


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
