"""How long a person waits for three bots, beside an earlier release that plays at the same time.

python -m benchmarks.waiting [--games N] [--release COMMIT]
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.release import FIRST_RELEASE, built_at
from benchmarks.report import print_heading, print_row
from benchmarks.taps import LOAD_THE_DICE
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


def sit_down(browser: Browser, url: str, seed: int) -> Page:
    players = tuple(Player(seat, "", "normal" if seat else None) for seat in FOUR_SEATS)
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(url + short_fragment(catalog.new_match(Setup("race", players, {}, {"first": 0}))))
    page.wait_for_selector("[data-ready]")
    page.evaluate(LOAD_THE_DICE, seed)
    return page


def waits(page: Page) -> list[tuple[float, float]]:
    """From the person's last event of a turn: until it is theirs again, and until all is still."""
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


def figures(seconds: Sequence[float]) -> str:
    low, _, high = quantiles(seconds, n=4)
    return f"{median(seconds):.2f} ({low:.1f}–{high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="each takes about six minutes")
    parser.add_argument("--release", default=FIRST_RELEASE, help="the commit to compare with")
    options = parser.parse_args()
    with (
        Server(built_at(options.release)).in_background() as release,
        Server(site.build()).in_background() as ours,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system_chromium())
        found: dict[str, list[tuple[float, float]]] = {options.release: [], "now": []}
        for seed in range(options.games):
            pages = [sit_down(browser, server.url, seed) for server in (release, ours)]
            for page in pages:
                page.evaluate(PLAY)
            for page, so_far in zip(pages, found.values(), strict=True):
                so_far.extend(waits(page))
        print(f"Seconds: median (quartiles). The target is a median of {TARGET} or less.")
        print_heading("Release", "Waits", "Until they may roll", "Until the pieces are still")
        for name, pairs in found.items():
            print_row(name, len(pairs), *map(figures, zip(*pairs, strict=True)))


if __name__ == "__main__":
    main()
