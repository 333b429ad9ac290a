"""Measures how a start, the history, a backup and a restore slow down with more games.

python -m benchmarks.ledger [--runs N] [--games N ...]
"""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.families import DIFFERENT_GAMES, backup_of, random_game, restore
from benchmarks.report import print_heading, print_row
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.server import Server

PEOPLE = 200
NOTE_READY = "addEventListener('gorila:ready', () => (window.readyAt = performance.now()))"
# From the tap, which comes as soon as the page is ready, to the frame that shows each thing.
OPEN_HISTORY = """async () => {
  const began = performance.now(), frame = () => new Promise(requestAnimationFrame);
  const until = async (isThere) => {
    while (!isThere()) await frame();
    await frame();
    return performance.now() - began;
  };
  document.querySelector("[data-action=history]").click();
  const listed = await until(() => document.querySelector("[data-finished]"));
  return [listed, await until(() => !document.querySelector(".to-draw"))];
}"""


def seconds(job: Callable[[], object]) -> float:
    began = perf_counter()
    job()
    return perf_counter() - began


class Device:
    """A browser with a profile on disk, as only then is IndexedDB on disk too."""

    def __init__(self, stack: ExitStack, playwright: Playwright, url: str) -> None:
        profile = stack.enter_context(TemporaryDirectory())
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=system_chromium()
        )
        stack.enter_context(context).set_default_timeout(0)
        context.add_init_script(NOTE_READY)
        self.url, self.page = url, context.new_page()
        self.page.goto(url)
        self.page.wait_for_selector("html[data-offline]", state="attached")
        self.page.wait_for_timeout(8000)  # for the snapshot

    def visit(self) -> list[float]:
        """Return the milliseconds until the page is ready, games are listed and boards drawn."""
        self.page.goto("about:blank")
        self.page.goto(self.url)
        ready = self.page.wait_for_function("() => window.readyAt").json_value()
        return [ready, *self.page.evaluate(OPEN_HISTORY)]

    def back_up(self) -> None:
        with self.page.expect_download() as download:
            self.page.click("[data-action=backup]")
        download.value.path()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="visits to each device, by turns")
    parser.add_argument("--games", type=int, nargs="+", default=[100, 1_000, 10_000])
    options = parser.parse_args()
    outcomes = [random_game(number) for number in range(DIFFERENT_GAMES)]
    files = {games: backup_of(outcomes, games, PEOPLE) for games in options.games}
    with (
        Server(site.build()).in_background() as server,
        sync_playwright() as playwright,
        ExitStack() as stack,
    ):
        devices = {games: Device(stack, playwright, server.url) for games in (0, *files)}
        restores = {n: seconds(partial(restore, devices[n].page, it)) for n, it in files.items()}
        runs = [{n: it.visit() for n, it in devices.items()} for _ in range(options.runs)]
        backups = {games: seconds(devices[games].back_up) for games in files}

    print(f"Among {PEOPLE} people. Medians of {options.runs} visits; one backup and one restore.")
    heads = "Ready, ms", "History, ms", "With its boards, ms", "Backup, s", "Restore, s", "File, MB"
    print_heading("Games", *heads)
    for games in devices:
        visit = (f"{median(times):.0f}" for times in zip(*(it[games] for it in runs), strict=True))
        work = (backups[games], restores[games], len(files[games]) / 2**20) if games else ()
        print_row(f"{games:,}", *visit, *[f"{it:.2f}" for it in work] or [""] * 3)


if __name__ == "__main__":
    main()
