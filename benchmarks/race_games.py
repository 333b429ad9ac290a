"""What the race benchmarks share: whole games between bots, the baselines, and intervals."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import sqrt
from random import Random

from game.race import Move, Race, Rules
from game.race.bots import choose
from game.seats import Seat

ALL_RULES = [Rules(*settings) for settings in product((False, True), repeat=4)]
SEATINGS = [(0, 2), (0, 1), (0, 1, 2), (0, 1, 2, 3)]  # any other is one of these, turned
Z = 1.96  # for 95 % intervals


def decide(race: Race, player: str, rng: Random) -> Move:
    """A player is a bot's level, or one of the baselines: `random`, and `runner`, who plays A."""
    if player == "runner":
        return race.moves[0]
    if player == "random":
        return rng.choice(race.moves)
    return choose(race, player, rng)


def states(race: Race, players: Mapping[Seat, str], rng: Random) -> Iterator[Race]:
    """Every state of one game, from this one to the last."""
    yield race
    while race.turn is not None:
        if race.moves:
            race = race.play(decide(race, players[race.turn], rng))
        else:
            race = race.roll(rng.randrange(6) + 1)
        yield race


def random_table(rng: Random) -> Race:
    seats = rng.choice(SEATINGS)
    return Race.new(seats, rng.choice(ALL_RULES), first=rng.choice(seats))


def choices(count: int, rng: Random, player: str = "normal") -> Iterator[Race]:
    """States with more than one legal move, a few from each of many games at random tables."""
    while True:
        start = random_table(rng)
        for race in states(start, dict.fromkeys(start.seats, player), rng):
            if len(race.moves) > 1 and rng.random() < 0.1:
                yield race
                if not (count := count - 1):
                    return


def share(hits: int, tries: int) -> str:
    """A percentage with its 95 % Wilson interval."""
    middle = (hits + Z**2 / 2) / (tries + Z**2)
    half = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return f"{100 * hits / tries:.1f} ({100 * (middle - half):.1f}–{100 * (middle + half):.1f})"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
