"""Measures how long a person waits for three bots between two turns of a race.

python -m benchmarks.waiting [--games N]
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.play import load_the_dice
from benchmarks.report import print_heading, print_row
from game import catalog
from game.core.match import Setup
from game.records.links import short_fragment
from game.records.reading import read
from game.seats import FOUR_SEATS, Player
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server

TARGET = 3.0  # seconds

# Seat 0 acts as soon as it may and the pieces are still. It notes when each event came.
PLAY = """() => {
  window.times = [];
  window.acted = [];
  const moving = () =>
    document.getAnimations().some((it) => it.effect.target?.closest("[data-piece]"));
  setInterval(() => {
    const count = JSON.parse(gorila.record()).events.length;
    while (times.length < count) times.push(performance.now() / 1000);
    const button = document.querySelector("[data-move=A], [data-action=roll]:not([aria-disabled])");
    if (button && !moving()) {
      acted[count] ??= performance.now() / 1000;
      button.click();
    }
  }, 40);
}"""


def open_race(browser: Browser, url: str, seed: int) -> Page:
    """Open a race of one person against three normal bots, with dice that follow the seed."""
    players = tuple(Player(seat, "", "normal" if seat else None) for seat in FOUR_SEATS)
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(url + short_fragment(catalog.new_match(Setup("race", players, {}, {"first": 0}))))
    page.wait_for_selector("[data-ready]")
    load_the_dice(page, seed)
    return page


def measure_waits(page: Page) -> list[tuple[float, float]]:
    """Play the race out, and return two times in seconds for each of the person's waits.

    Both begin at the last event of their turn. The first ends when it is their turn again, and the
    second when the pieces are still too.
    """
    page.evaluate(PLAY)
    page.wait_for_selector("[data-place]", timeout=0)
    times, acted = page.evaluate("[times, acted]")
    turns = [state.turn for state in read(page.evaluate("gorila.record()")).states]
    left, found = 0.0, []
    for index, (before, after) in enumerate(pairwise(turns[:-1])):
        if before == 0 != after:
            left = times[index]
        elif before != 0 == after:
            found.append((times[index] - left, acted[index + 1] - left))
    page.close()
    return found


def median_and_quartiles(seconds: Sequence[float]) -> str:
    low, _, high = quantiles(seconds, n=4)
    return f"{median(seconds):.2f} ({low:.1f}–{high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="each takes about five minutes")
    options = parser.parse_args()
    with Server(site.build()).in_background() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        waits = [
            wait
            for seed in range(options.games)
            for wait in measure_waits(open_race(browser, server.url, seed))
        ]
    print(f"Seconds: median (quartiles). The target is a median of {TARGET} or less.")
    print_heading("Waits", "Until they may roll", "Until the pieces are still")
    print_row(len(waits), *map(median_and_quartiles, zip(*waits, strict=True)))


if __name__ == "__main__":
    main()
