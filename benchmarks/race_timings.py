"""Time the race's bots, coach and review on CPython: python -m benchmarks.race_timings

`benchmarks.race_speed` runs this in a browser.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from time import perf_counter

from benchmarks.report import print_heading, print_row
from game.race import Race
from game.race.analysis.coach import hint
from game.race.analysis.danger import danger
from game.race.analysis.review import Review, win_chances
from game.race.board import BOARDS, Board
from game.race.bots import choose
from simulation.race import choices, event_between, states

POSITIONS, REVIEWS = 1_000, 5


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def report(name: str, times: list[float]) -> None:
    ranked = sorted(times)
    picks = ranked[len(ranked) // 2], ranked[len(ranked) * 95 // 100], ranked[-1]
    print_row(name, len(times), *(f"{time:.1f}" for time in picks))


def review_steps(board: Board, rng: Random) -> list[float]:
    seats = range(board.arms)
    game = list(states(Race.new(seats, arms=board.arms), dict.fromkeys(seats, "normal"), rng))
    review = Review(game, [event_between(*pair) for pair in pairwise(game)])
    return [milliseconds(review.step) for _ in game]


def main() -> None:
    for board in BOARDS:
        print(f"\n{board.arms} arms\n")
        time_all(board)


def time_all(board: Board) -> None:
    rng = Random("timings")
    races = list(choices(POSITIONS, rng, board=board))
    print_heading("work", "runs", "median, ms", "95th percentile", "slowest")
    report("first use of the weights", [milliseconds(partial(win_chances, races[0]))])
    for level in "normal", "hard":
        report(f"`{level}` chooses", [milliseconds(partial(choose, r, level, rng)) for r in races])
    report("hint", [milliseconds(partial(hint, race)) for race in races])
    report(
        "danger of a move", [milliseconds(partial(danger, r, m)) for r in races for m in r.moves]
    )
    reviews = [review_steps(board, rng) for _ in range(REVIEWS)]
    report("review, one step", [step for steps in reviews for step in steps])
    report("review, a whole race", [sum(steps) for steps in reviews])


if __name__ == "__main__":
    main()
