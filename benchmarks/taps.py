"""Measures what a tap costs, beside a baseline release that plays the very same games.

python -m benchmarks.taps [--games N] [--turns N] [--baseline COMMIT]

There are two figures: the time from the touch to the next paint, and all the time that the main
thread works for a tap. docs/speed.md describes the method.
"""

import argparse
import json
import os
import platform
from collections.abc import Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.play import load_the_dice, new_match, open_page
from benchmarks.release import BASELINE, built_at
from benchmarks.report import print_heading, print_row
from game import catalog
from game.core.match import AnyMatch, Setup
from game.race import Race
from game.records.links import short_fragment
from game.records.reading import read
from game.seats import FOUR_SEATS, Player
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server
from game.trail.bots.levels import decide
from game.trail.record import Lay
from game.trail.rules import Trail

TARGETS = {"touch to paint": 1.0, "main thread": 0.65}  # times the baseline
SLOWDOWN = 4
TAPS_IN_A_TURN = 5
SETTLE_MS = 6000  # a first visit makes its snapshot in a worker, which competes for the processor
SHORTEST_GAP_MS = 550  # sooner than this, a tap could be ignored as half of a double tap
AFTER_A_TURN_MS = 1000  # for late timers, which still count
UNREPORTED_MS = 8  # Event Timing rounds to 8 ms, and reports nothing under 16
RESAMPLES = 5000

WATCH_TOUCHES = """() => {
  const touches = [], entries = [];
  addEventListener("pointerdown", (event) => touches.push(event.timeStamp), true);
  new PerformanceObserver((list) => entries.push(...list.getEntries()))
    .observe({type: "event", durationThreshold: 16});
  // For each touch, the longest of its pointerdown, pointerup and click, or 0 if none was reported.
  window.takePaintTimes = () => touches.splice(0).map((start) => Math.max(0, ...entries
    .filter((it) => it.interactionId && it.startTime > start - 1 && it.startTime < start + 500)
    .map((it) => it.duration)));
}"""
# Longer animations, such as the die's beckoning, only fill the wait for the next tap.
MOTION_LEFT_MS = """() => Math.max(0, ...document.getAnimations()
  .filter((it) => it.playState === "running")
  .map((it) => it.effect.getComputedTiming())
  .filter(({activeDuration}) => activeDuration <= 1500)
  .map(({endTime, localTime}) => endTime - localTime))"""
CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""


class Turn(NamedTuple):
    """The measurements of several taps in a row in one tab, in milliseconds."""

    to_paint: list[float]  # for each tap
    main_thread: float  # the mean for a tap


class Tab:
    """One release with a game open, in which taps are made and measured."""

    def __init__(self, page: Page, seed: int) -> None:
        self.page, self.rng = page, Random(seed)
        self.match = read(page.evaluate("gorila.record()"))
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable")
        page.evaluate(WATCH_TOUCHES)
        load_the_dice(page, seed)

    def take_turn(self) -> Turn:
        """Make a few taps with the processor slowed, and return what they cost.

        The main thread's clock runs through the whole turn, so work on a timer cannot escape it.
        A slowed tab keeps a core busy even while it is idle, so only one is slowed at a time.
        """
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        start = self.main_thread_ms()
        for _ in range(TAPS_IN_A_TURN):
            self.tap()
        self.page.wait_for_timeout(AFTER_A_TURN_MS)
        spent = self.main_thread_ms() - start
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        to_paint = [ms or UNREPORTED_MS for ms in self.page.evaluate("takePaintTimes()")]
        return Turn(to_paint, spent / TAPS_IN_A_TURN)

    def main_thread_ms(self) -> float:
        """Return the time spent in tasks so far, without the benchmark's own commands."""
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        seconds: dict[str, float] = {metric["name"]: metric["value"] for metric in metrics}
        return 1000 * (seconds["TaskDuration"] - seconds["DevToolsCommandDuration"])

    def tap(self) -> None:
        """Make the next tap of the game, and wait until the page is still."""
        page, match = self.page, self.match
        selector = next_control(match.state, self.rng)
        page.touchscreen.tap(*page.evaluate(CENTRE, selector))
        page.wait_for_timeout(SHORTEST_GAP_MS)
        events = json.loads(page.evaluate("gorila.record()"))["events"][len(match.events) :]
        assert events, f"A tap on {selector} did nothing"
        for event in events:
            match.add(match.rulebook.read_event(event))
        if isinstance(match.state, Trail):  # a countdown or a scoring may have begun
            while not page.evaluate(CENTRE, ".playing" if match.state.in_round else ".between"):
                page.wait_for_timeout(250)
        while left := page.evaluate(MOTION_LEFT_MS):
            page.wait_for_timeout(left + 20)


def next_control(state: Race | Trail, rng: Random) -> str:
    """Return the selector of a control that one of the four people can tap now."""
    if isinstance(state, Race):
        return "[data-move=A]" if state.moves else "[data-action=roll]"
    if not state.in_round:
        return "[data-action=ready]:not([aria-disabled])"
    seat = rng.choice(state.seats)
    if not isinstance(event := decide(state, seat, "normal", rng), Lay):
        return f"[data-action=draw][data-seat='{seat}']"
    heading = f"[data-heading={event.heading}]" if event.heading else ""
    return f"[data-seat='{seat}'][data-card={event.card}]{heading}"


def race_under_way() -> AnyMatch:
    """Return a race with most pieces out, since a new one begins with little but failed rolls."""
    deal = {"first": 0, "start": {str(seat): [-1, 2, 13, 24] for seat in FOUR_SEATS}}
    return catalog.new_match(Setup("race", tuple(Player(it, "") for it in FOUR_SEATS), {}, deal))


def play_by_turns(
    browser: Browser, links: Sequence[str], seed: int, turns: int
) -> list[tuple[Turn, Turn]]:
    """Play one game in both releases, and return each turn of the baseline paired with ours.

    The tabs alternate, and so does which goes first, because the machine's speed drifts.
    """
    with open_page(browser, links[0]) as first, open_page(browser, links[1]) as second:
        second.wait_for_timeout(SETTLE_MS)
        baseline, ours = tabs = [Tab(first, seed), Tab(second, seed)]
        pairs = []
        for _ in range(turns):
            taken = {tab: tab.take_turn() for tab in tabs}
            assert baseline.match.events == ours.match.events, "They did not play the same game"
            pairs.append((taken[baseline], taken[ours]))
            tabs.reverse()
        return pairs


def print_comparison(game: str, figure: str, pairs: Sequence[Sequence[float]]) -> None:
    """Print both means and their ratio, with a 95 % interval from resampling the paired turns."""

    def ratio(sample: Sequence[Sequence[float]]) -> float:
        return sum(ours for _, ours in sample) / sum(baseline for baseline, _ in sample)

    rng = Random(1)
    ratios = [ratio(rng.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(ratios, n=40)
    target = TARGETS[figure]
    verdict = "met" if high <= target else "missed" if low > target else "too close to tell"
    means = (f"{fmean(times):.0f} ms" for times in zip(*pairs, strict=True))
    print_row(
        game, figure, *means, f"{ratio(pairs):.2f} ({low:.2f}–{high:.2f})", f"≤ {target}: {verdict}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each kind, each in new tabs")
    parser.add_argument("--turns", type=int, default=7, help=f"of {TAPS_IN_A_TURN} taps, in a game")
    parser.add_argument("--baseline", default=BASELINE, help="the commit to compare with")
    options = parser.parse_args()
    # With this deal a round ends after about 25 taps, so a scoring is measured too.
    matches = {"Race": race_under_way(), "Trail": new_match("trail", Random(2))}
    with (
        Server(built_at(options.baseline)).in_background() as baseline,
        Server(site.build()).in_background() as ours,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system_chromium())
        print_heading("Game", "Mean for a tap", options.baseline, "Now", "Ratio", "Target")
        paint_times = []
        for game, match in matches.items():
            links = [server.url + short_fragment(match) for server in (baseline, ours)]
            pairs = [
                pair
                for seed in range(options.games)
                for pair in play_by_turns(browser, links, seed, options.turns)
            ]
            to_paint = [[fmean(turn.to_paint) for turn in pair] for pair in pairs]
            print_comparison(game, "touch to paint", to_paint)
            print_comparison(game, "main thread", [[it.main_thread for it in p] for p in pairs])
            paint_times += [ms for pair in pairs for turn in pair for ms in turn.to_paint]
        print(
            f"\n{paint_times.count(UNREPORTED_MS)} of {len(paint_times)} taps gave no entry in "
            f"Event Timing, and count as {UNREPORTED_MS} ms."
        )
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
