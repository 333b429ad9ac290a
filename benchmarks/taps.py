"""From a tap to the updated DOM, beside an earlier release that plays the very same games.

python -m benchmarks.taps [--rounds N] [--release COMMIT]
"""

import argparse
import json
import os
import platform
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.crashes import again_if_crashed
from benchmarks.play import LONG_GAME, new_match, open_page
from benchmarks.release import FIRST_RELEASE, built_at
from benchmarks.report import print_heading, print_row
from game.race import Race
from game.records.links import short_fragment
from game.records.reading import read
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server
from game.trail.bots.levels import decide
from game.trail.record import Lay
from game.trail.rules import Trail
from simulation.race import long_race

TAPS, IN_A_ROW, TARGET = 120, 20, 0.6
MOTION_MS = 1000  # for one tab's animations to end, before the other's turn
SETTLE_MS = 4000  # a first visit makes its snapshot in a worker, which shares our two cores

# From before the page's listener until after it, and until its changes have been laid out.
STOPWATCH = """() => {
  let start = 0;
  for (const kind of ["pointerdown", "pointerup", "click"]) {
    addEventListener(kind, () => { start = performance.now(); }, true);
    addEventListener(kind, () => {
      spent[0] += performance.now() - start;
      document.body.getBoundingClientRect();
      spent[1] += performance.now() - start;
    });
  }
}"""
# Each roll, and each step of a shuffle, asks for one byte.
LOAD_THE_DICE = """(state) => {
  const real = crypto.getRandomValues.bind(crypto);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.length > 1 ? real(bytes) : bytes.fill(next()));
}"""


class Timing(NamedTuple):
    updated: float  # milliseconds
    laid_out: float


Pair = tuple[Timing, Timing]


def next_tap(state: Race | Trail, rng: Random) -> str:
    if isinstance(state, Race):
        return "[data-move=A]" if state.moves else "[data-action=roll]"
    if not state.in_round:
        return "[data-action=ready]:not([aria-disabled])"
    seat = rng.choice(state.seats)
    if not isinstance(event := decide(state, seat, "normal", rng), Lay):
        return f"[data-action=draw][data-seat='{seat}']"
    heading = f"[data-heading={event.heading}]" if event.heading else ""
    return f"[data-seat='{seat}'][data-card={event.card}]{heading}"


class Contender:
    """One release, in a new tab."""

    def __init__(self, page: Page, seed: int) -> None:
        self.page, self.seed, self.tools = page, seed, page.context.new_cdp_session(page)
        page.evaluate(STOPWATCH)
        page.evaluate(LOAD_THE_DICE, seed)
        self.match = read(page.evaluate("gorila.record()"))

    def play(self, taps: range, throttle: int) -> list[Timing]:
        """A throttled tab keeps a core busy even while it is idle, so only one is at a time."""
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        timings = [self.tap(Random(f"{self.seed} {number}")) for number in taps]
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.page.wait_for_timeout(MOTION_MS)
        return timings

    def tap(self, rng: Random) -> Timing:
        """Taps until that makes an event: in a countdown, say, it makes none."""
        page = self.page
        if self.match.state.over:
            page.wait_for_selector("[data-action=rematch]")
            page.wait_for_timeout(MOTION_MS)  # or it counts as a tap that was meant for the game
            page.click("[data-action=rematch]")
            self.match = read(page.evaluate("gorila.record()"))
        if page.locator("[data-action=skip]").count():
            page.wait_for_timeout(MOTION_MS)
            page.keyboard.press("Escape")
        target = page.locator(next_tap(self.match.state, rng)).first
        while True:
            box = target.bounding_box()
            assert box is not None
            page.evaluate("window.spent = [0, 0]")
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(25)
            events = json.loads(page.evaluate("gorila.record()"))["events"]
            if len(events) > len(self.match.events):
                self.match.add(self.match.rulebook.read_event(events[-1]))
                return Timing(*page.evaluate("spent"))


def open_release(browser: Browser, link: str) -> Page:
    return again_if_crashed("the earlier release", lambda: open_page(browser, link))


def side_by_side(browser: Browser, links: list[str], throttle: int, seed: int) -> list[Pair]:
    """By turns, as the machine's speed drifts."""
    with open_release(browser, links[0]) as first, open_page(browser, links[1]) as second:
        second.wait_for_timeout(SETTLE_MS)
        before, now = Contender(first, seed), Contender(second, seed)
        pairs: list[Pair] = []
        for start in range(0, TAPS, IN_A_ROW):
            taps = range(start, start + IN_A_ROW)
            pairs += zip(before.play(taps, throttle), now.play(taps, throttle), strict=True)
        assert before.match.events == now.match.events, "they did not play the same game"
        return pairs


def figures(timings: Sequence[Timing]) -> tuple[float, ...]:
    updated, laid_out = zip(*timings, strict=True)
    return median(updated), quantiles(updated, n=20)[-1], quantiles(laid_out, n=20)[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="for the rows with a target")
    parser.add_argument("--release", default=FIRST_RELEASE, help="the commit to compare with")
    options, rng = parser.parse_args(), Random(1)
    race, trail = new_match("race", rng), new_match("trail", rng)
    rows = [
        ("Race", race, 4, TARGET),
        ("Trail", trail, 4, TARGET),
        (f"Race after {LONG_GAME:,} events", long_race(LONG_GAME, rng), 4, None),
        ("Race", race, 1, None),
        ("Trail", trail, 1, None),
    ]
    with (
        Server(built_at(options.release)).in_background() as release,
        Server(site.build()).in_background() as ours,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system_chromium())
        print(f"Milliseconds: {options.release} → now (ratio).")
        print_heading("Game", "CPU", "Median", "95 %", "Target", "95 %, with layout")
        for name, match, throttle, target in rows:
            links = [server.url + short_fragment(match) for server in (release, ours)]
            seeds = range(options.rounds if target else 1)
            taps = [pair for seed in seeds for pair in side_by_side(browser, links, throttle, seed)]
            before, now = zip(*taps, strict=True)
            pairs = zip(figures(before), figures(now), strict=True)
            middle, high, laid_out = (f"{a:.1f} → {b:.1f} ({b / a:.2f})" for a, b in pairs)
            speed = "full speed" if throttle == 1 else f"{throttle} × slower"
            print_row(name, speed, middle, high, f"≤ {target}" if target else "", laid_out)
        print(f"\nChromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
