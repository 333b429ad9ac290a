"""Time a run in the workshop, beside the same games on CPython: python -m benchmarks.workshop

With `lessons`, it plays each lesson's solution on new dice instead.
"""

import sys
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import print_heading, print_row, share
from game.tools.browsers import system_chromium
from game.tools.server import Server
from game.tools.site import build
from game.workshop.arena.bot import Bot
from game.workshop.arena.contest import Contest
from game.workshop.lessons import LESSONS, STARTER, TASK
from game.workshop.links import fragment_for

RUNS = 9
BOTS = {
    "`race.moves[0]`": "def choose(race): return race.moves[0]",
    "with `danger`": LESSONS[3].solution,
}
# The seconds from the click to the result and to the costliest choices, and the longest time for
# which the page took no timer meanwhile.
MEASURE = """async () => {
  const start = performance.now();
  let [last, longest, result] = [start, 0, 0];
  document.querySelector("[data-action=run]").click();
  while (!document.querySelector(".costly")) {
    await new Promise((done) => setTimeout(done, 5));
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (!result && document.querySelector("[data-result]")) result = now;
  }
  const wins = Number(document.querySelector("[data-result]").dataset.wins);
  return [wins, (result - start) / 1000, (last - start) / 1000, longest / 1000];
}"""


def wins_on_cpython(source: str, contest: Contest) -> int:
    bot = Bot(source, "bot.py", contest)
    bot.load()
    return sum(map(bot.play, range(contest.games)))


def one_round(page: Page, url: str, source: str, pause: int) -> tuple[float, ...]:
    page.goto("about:blank")
    page.goto(f"{url}workshop/{fragment_for(source)}")
    page.wait_for_selector("html[data-ready]", state="attached")
    page.wait_for_timeout(1000 * pause)
    wins, *in_page = page.evaluate(MEASURE)
    page.goto("about:blank")
    start = perf_counter()
    assert wins_on_cpython(source, Contest()) == wins
    return perf_counter() - start, *in_page


def time_runs() -> None:
    with Server(build()).in_background() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page()
        one_round(page, server.url, STARTER, 15)  # so that the site has been stored
        print(f"Chromium {browser.version}, CPython {sys.version.split()[0]}")
        columns = "CPython, s", "Page, s", "Ratio", "With its choices, s", "Longest pause, ms"
        print_heading("Bot", "Run is pressed", *columns)
        for name, source in BOTS.items():
            for when, pause in ("after 4 s", 4), ("at once", 0):
                rounds = [one_round(page, server.url, source, pause) for _ in range(RUNS)]
                base, run, study, stall = map(median, zip(*rounds, strict=True))
                figures = f"{base:.2f}", f"{run:.2f}", f"{run / base:.1f}", f"{study:.1f}"
                print_row(name, when, *figures, round(1000 * stall))


def play_lessons() -> None:
    new_dice = TASK._replace(games=10_000, seed=TASK.seed + 1)
    print_heading("Lesson", "Wins in the long run, %", "Wins in its task", "The task asks for")
    for name, source, wanted in (
        ("before the first", STARTER, ""),
        *((it.number, it.solution, it.wins) for it in LESSONS),
    ):
        long_run = share(wins_on_cpython(source, new_dice), new_dice.games)
        print_row(name, long_run, wins_on_cpython(source, TASK), wanted)


if __name__ == "__main__":
    play_lessons() if sys.argv[1:] == ["lessons"] else time_runs()
