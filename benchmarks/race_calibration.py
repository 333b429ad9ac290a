"""Compare the review's winning chances with results: python -m benchmarks.race_calibration

Games are played at random tables, under random rules. Each gives a few states, picked at random.
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean

from benchmarks.report import print_heading, print_row
from game.race.analysis.review import win_chances
from game.seats import LEVELS
from game.workshop.arena.score import Z
from simulation.race import random_table, states

Forecast = tuple[int, float, bool]  # the game's number, a seat's chance, and whether it won
SAMPLED = 0.02  # of all states; a fixed number a game would overweight the short ones
BANDS = 10


def forecasts(players: tuple[str, ...], games: int) -> list[Forecast]:
    rng = Random(f"calibration {players}")
    made = []
    for game in range(games):
        start = random_table(rng)
        sampled: list[tuple[int, float]] = []
        for race in states(start, {seat: rng.choice(players) for seat in start.seats}, rng):
            if race.finished:
                break
            if rng.random() < SAMPLED:
                sampled += win_chances(race).items()
        made += [(game, chance, seat == race.finished[0]) for seat, chance in sampled]
    return made


def said_and_won(band: list[Forecast]) -> tuple[str, str]:
    """Return a band's mean forecast, and its rate of wins with a 95 % interval.

    Forecasts within a game share its outcome, so the interval counts games, not forecasts.
    """
    if not band:
        return "", ""
    rate = fmean(won for _, _, won in band)
    surplus: dict[int, float] = defaultdict(float)
    for game, _, won in band:
        surplus[game] += won - rate
    half = Z * sqrt(sum(each**2 for each in surplus.values())) / len(band)
    said = fmean(chance for _, chance, _ in band)
    return f"{100 * said:.1f}", f"{100 * rate:.1f} ± {100 * half:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000, help="for each kind of table")
    games = parser.parse_args().games
    tables = forecasts(("hard",), games), forecasts(LEVELS, games)
    print_heading("chance, %", "all `hard`: said", "won", "mixed levels: said", "won")
    for band in range(BANDS):
        cells: list[str] = []
        for table in tables:
            cells += said_and_won([f for f in table if min(int(f[1] * BANDS), BANDS - 1) == band])
        print_row(f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}", *cells)


if __name__ == "__main__":
    main()
