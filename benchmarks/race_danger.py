"""Compare the coach's chances of capture with simulated dice: python -m benchmarks.race_danger"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean

from benchmarks.report import print_heading, print_row, share
from game.race.analysis.danger import danger
from game.race.board import CLASSIC, board_with
from game.workshop.arena.score import Z
from simulation.race import choices
from simulation.race_danger import Simulation

BANDS = [(0, 0.01), (0.01, 0.1), (0.1, 0.2), (0.2, 0.3), (0.3, 0.5), (0.5, 1.01)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=600)
    parser.add_argument("--trials", type=int, default=2_000, help="for each move")
    parser.add_argument("--arms", type=int, default=CLASSIC.arms)
    parser.add_argument("--house", action="store_true", help="with teams, safe squares or both")
    options = parser.parse_args()
    rng, trials = Random("danger"), options.trials
    results: list[tuple[float, int]] = []
    for race in choices(
        options.moves * 2, rng, board=board_with(options.arms), house=options.house
    ):
        move = rng.choice(race.moves)
        if move.target < race.board.goal and len(results) < options.moves:
            results.append((danger(race, move), Simulation(race, move).captures(trials, rng)))

    print_heading("danger, %", "moves", "said, %", "captured, %", "largest gap, points")
    for low, high in BANDS:
        if band := [(said, hits) for said, hits in results if low <= said < high]:
            print_row(
                f"{100 * low:.0f}–{100 * min(high, 1):.0f}",
                len(band),
                f"{100 * fmean(said for said, _ in band):.1f}",
                share(sum(hits for _, hits in band), trials * len(band)),
                f"{100 * max(abs(said - hits / trials) for said, hits in band):.1f}",
            )
    errors = [
        (abs(hits / trials - p), sqrt(p * (1 - p) / trials)) for p, hits in results if p > 0.01
    ]
    agree = sum(gap <= Z * spread for gap, spread in errors)
    print(f"\nOf dangers above 1 %, {share(agree, len(errors))} % are within sampling error.")


if __name__ == "__main__":
    main()
