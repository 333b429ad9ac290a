"""Measure whether network delay favours the host of a trail game.

python -m benchmarks.fairness
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from benchmarks.report import print_heading, print_row
from game.workshop.arena.score import Z
from simulation.network import Conditions
from simulation.two_devices import guests_share

ROWS = (("normal", 0, ""), ("normal", 50, 45), ("hard", 0, ""), ("hard", 50, 45), ("hard", 150, ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000, help="for each row")
    games = parser.parse_args().games
    print_heading("Both bots", "Delay each way, ms", "Guest wins, %", "Host wins, %", "Target")
    for level, delay, target in ROWS:
        shares = [guests_share(level, Conditions(delay / 1000), seed) for seed in range(games)]
        wins = [100.0 * (share == 1) for share in shares]
        won = f"{fmean(wins):.1f} ± {Z * stdev(wins) / sqrt(games):.1f}"
        print_row(f"`{level}`", delay, won, f"{100 * shares.count(0) / games:.1f}", target)


if __name__ == "__main__":
    main()
