"""The trail bots against each other, in simulated time: `python -m benchmarks.trail_bots`."""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Mapping
from math import sqrt
from typing import NamedTuple

from game.records.record import Event
from game.seats import LEVELS, Seat, left_of
from game.trail.bots import decide, reaction
from game.trail.record import apply, shuffled_piles
from game.trail.rules import GORILLA, Trail


class Bot(NamedTuple):
    level: str  # whose decisions it takes
    pace: str  # at whose speed


Table = Mapping[Seat, Bot]
Round = Callable[[Trail, Table, random.Random], Trail]

SEATINGS = ((0, 2), (0, 1, 2, 3))
PAIRS = (("normal", "easy"), ("hard", "easy"), ("hard", "normal"))


def timed_round(trail: Trail, table: Table, rng: random.Random, *, strict: bool = False) -> Trail:
    """The page's loop: decide, let the reaction time pass, decide again, and act.

    With `strict`, a bot that has changed its mind meanwhile needs the new action's time too.
    """
    plans = {seat: decide(trail, seat, bot.level, rng) for seat, bot in table.items()}
    due = {seat: reaction(bot.pace, plans[seat], rng) for seat, bot in table.items()}
    while trail.in_round:
        seat = min(due, key=due.__getitem__)
        bot = table[seat]
        event = decide(trail, seat, bot.level, rng)
        if event and (not strict or gesture(event) == gesture(plans[seat])):
            trail = apply(trail, event)
            event = decide(trail, seat, bot.level, rng)
        plans[seat] = event
        due[seat] += reaction(bot.pace, event, rng)
    return trail


def strictly_timed_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
    return timed_round(trail, table, rng, strict=True)


def gesture(event: Event | None) -> str:
    if event is None:
        return "wait"
    return "call" if event[2] == GORILLA else str(event[0])


def calm_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
    """One action each, in turn, from a seat drawn at random."""
    seat = rng.choice(trail.seats)
    while trail.in_round:
        if event := decide(trail, seat, table[seat].level, rng):
            trail = apply(trail, event)
        seat = left_of(seat, trail.seats)
    return trail


def play(table: Table, play_round: Round, rng: random.Random) -> Trail:
    trail = Trail.new(table, shuffled_piles(len(table), rng))
    while not trail.over:
        for seat in table:
            trail = trail.ready(seat)
        trail = play_round(trail, table, rng)
    return trail


def wins(one: Bot, others: Bot, seats: tuple[Seat, ...], play_round: Round, games: int) -> str:
    """How often `one` wins, with a 95 % interval. It takes each seat in turn; ties are split."""
    shares = []
    for game in range(games):
        seat = seats[game % len(seats)]
        table = dict.fromkeys(seats, others) | {seat: one}
        places = play(table, play_round, random.Random(f"trail {game}")).places()
        shares.append((places[seat] == 1) / list(places.values()).count(1))
    return percentage(statistics.fmean(shares), games)


def percentage(share: float, games: int, z: float = 1.96) -> str:
    """Wilson's interval, which stays sound near 100 %."""
    centre = (games * share + z * z / 2) / (games + z * z)
    margin = z * sqrt(games * share * (1 - share) + z * z / 4) / (games + z * z)
    return f"{100 * share:.1f} ({100 * (centre - margin):.1f}–{100 * (centre + margin):.1f})"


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


def report_cost(games: int) -> None:
    print("\n| level | median decision, µs | 99th percentile, µs |\n|---|---|---|")
    for level in LEVELS:
        rng = random.Random(level)
        costs = [cost for _ in range(games) for cost in decision_costs(level, rng)]
        slow = statistics.quantiles(costs, n=100)[-1]
        print(f"| `{level}` | {statistics.median(costs) * 1e6:.0f} | {slow * 1e6:.0f} |")


def decision_costs(level: str, rng: random.Random) -> list[float]:
    """Processor seconds for each decision in one game of four."""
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
    report_cost(min(games, 200))


if __name__ == "__main__":
    main()
