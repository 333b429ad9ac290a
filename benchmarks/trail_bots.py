"""Measure how the trail bots do against each other: python -m benchmarks.trail_bots"""

import argparse
import random
import statistics
import time
from itertools import pairwise

from benchmarks.report import print_heading, print_row, share
from game.seats import LEVELS, Seat
from game.trail.bots.levels import decide
from game.trail.record import apply
from game.trail.rules import DEFAULT_RULES, Rules, Trail
from simulation.mashing import mashed_game
from simulation.trail import (
    Bot,
    Round,
    Table,
    calm_round,
    play,
    strictly_timed_round,
    timed,
    timed_round,
    win_of,
)

SEATINGS = ((0, 2), (0, 1, 2, 3))
EXPEDITION = Rules(expedition=True)
PAIRS = [(better, worse) for worse, better in pairwise(LEVELS)]


def wins(
    one: Bot,
    others: Bot,
    seats: tuple[Seat, ...],
    play_round: Round,
    games: int,
    rules: Rules = DEFAULT_RULES,
) -> str:
    """Return how often `one` wins, with a 95 % interval. Seats rotate, and ties are split."""
    shares = []
    for game in range(games):
        seat = seats[game % len(seats)]
        table = dict.fromkeys(seats, others) | {seat: one}
        shares.append(win_of(seat, play(table, play_round, random.Random(f"trail {game}"), rules)))
    return share(sum(shares), games)


def report_wins(games: int) -> None:
    print("| match | speed | wins of 2 players, % | wins of 4 players, % |\n|---|---|---|---|")
    for better, worse in PAIRS:
        one, rival = Bot(better, better), Bot(worse, worse)
        modes: dict[str, tuple[Bot, Round]] = {
            "their own": (one, timed_round),
            "equal": (Bot(better, worse), timed_round),
            "calm mode": (one, calm_round),
        }
        if worse == "normal":
            modes["equal, strict"] = Bot(better, worse), strictly_timed_round
            modes["their own, no judgement"] = Bot(worse, better), timed_round
        for mode, (bot, play_round) in modes.items():
            cells = " | ".join(wins(bot, rival, seats, play_round, games) for seats in SEATINGS)
            print(f"| `{better}` against `{worse}` | {mode} | {cells} |", flush=True)


def report_expeditions(games: int) -> None:
    print_heading("players", "`hard` wins at equal speed, %", "classic round, s", "expedition's, s")
    hard, normal = Bot("hard", "normal"), Bot("normal", "normal")
    for seats in SEATINGS:
        table = dict.fromkeys(seats, normal)
        rounds = (median_round(table, rules, games) for rules in (DEFAULT_RULES, EXPEDITION))
        print_row(len(seats), wins(hard, normal, seats, timed_round, games, EXPEDITION), *rounds)


def median_round(table: Table, rules: Rules, games: int) -> str:
    lengths = []

    def measured_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
        trail, seconds = timed(trail, table, rng)
        lengths.append(seconds)
        return trail

    for game in range(games):
        play(table, measured_round, random.Random(f"rounds {game}"), rules)
    return f"{statistics.median(lengths):.1f}"


def report_mashing(games: int) -> None:
    print_heading("ten random taps a second, on", *(f"wins against `{it}`, %" for it in LEVELS))
    for name, only_held in ("every button", False), ("Draw and the cards held", True):
        won = (
            sum(
                win_of(0, mashed_game(level, random.Random(n), only_held=only_held))
                for n in range(games)
            )
            for level in LEVELS
        )
        print_row(name, *(share(count, games) for count in won))


def report_cost(games: int) -> None:
    print("\n| level | median decision, µs | 99th percentile, µs |\n|---|---|---|")
    for level in LEVELS:
        rng = random.Random(level)
        costs = [cost for _ in range(games) for cost in decision_costs(level, rng)]
        slow = statistics.quantiles(costs, n=100)[-1]
        print(f"| `{level}` | {statistics.median(costs) * 1e6:.0f} | {slow * 1e6:.0f} |")


def decision_costs(level: str, rng: random.Random) -> list[float]:
    """Return the processor seconds of each decision in one game of four."""
    costs = []

    def measured_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
        while trail.in_round:
            began = time.process_time()
            event = decide(trail, rng.choice(list(table)), level, rng)
            costs.append(time.process_time() - began)
            trail = apply(trail, event) if event else trail
        return trail

    play(dict.fromkeys(SEATINGS[-1], Bot(level, level)), measured_round, rng)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    games = parser.parse_args().games
    report_wins(games)
    report_expeditions(games)
    report_mashing(games // 4)
    report_cost(min(games, 200))


if __name__ == "__main__":
    main()
