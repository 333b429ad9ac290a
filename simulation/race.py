"""Plays whole races between bots and simple baselines, for tests and benchmarks."""

from collections.abc import Iterator, Mapping
from itertools import product
from random import Random

from game import catalog
from game.core.match import Setup
from game.race import Move, Race, Rules
from game.race.board import CLASSIC, LARGE, Board
from game.race.bots import choose
from game.race.record import Event, RaceMatch, apply, options
from game.seats import FOUR_SEATS, SEATS, Player, Seat

ALL_RULES = [Rules(*settings) for settings in product((False, True), repeat=4)]
SEATINGS = [(0, 2), (0, 1), (0, 1, 2), (0, 1, 2, 3)]  # any other is one of these, turned
LARGE_SEATINGS = [SEATS[:5], SEATS]


def decide(race: Race, player: str, rng: Random) -> Move:
    """Return the move of a bot's level, or of a baseline: "random", or "runner", who plays A."""
    if player == "runner":
        return race.moves[0]
    if player == "random":
        return rng.choice(race.moves)
    return choose(race, player, rng)


def states(race: Race, players: Mapping[Seat, str], rng: Random) -> Iterator[Race]:
    """Yield every state of one game, from this one to the last."""
    yield race
    while race.turn is not None:
        if race.moves:
            race = race.play(decide(race, players[race.turn], rng))
        else:
            race = race.roll(rng.randrange(6) + 1)
        yield race


def random_table(rng: Random, board: Board = CLASSIC) -> Race:
    seats = rng.choice(SEATINGS if board == CLASSIC else LARGE_SEATINGS)
    return Race.new(seats, rng.choice(ALL_RULES), first=rng.choice(seats), arms=board.arms)


def choices(
    count: int, rng: Random, player: str = "normal", board: Board = CLASSIC
) -> Iterator[Race]:
    """Yield `count` states with more than one legal move, a few from each of many random games."""
    while True:
        start = random_table(rng, board)
        for race in states(start, dict.fromkeys(start.seats, player), rng):
            if len(race.moves) > 1 and rng.random() < 0.1:
                yield race
                if not (count := count - 1):
                    return


def wins(bot: str, rival: str, seats: tuple[Seat, ...], rules: Rules, games: int) -> int:
    """Return how many games `bot` wins against copies of `rival`, as seats and starts rotate."""
    rng = Random(f"strength {bot} {rival} {seats} {rules}")
    won, board = 0, LARGE if seats in LARGE_SEATINGS else CLASSIC
    for game in range(games):
        lap, index = divmod(game, len(seats))
        seat, first = seats[index], seats[lap % len(seats)]
        players = dict.fromkeys(seats, rival) | {seat: bot}
        played = states(Race.new(seats, rules, first, arms=board.arms), players, rng)
        won += next(race for race in played if race.finished).finished[0] == seat
    return won


def event_between(before: Race, after: Race) -> Event:
    return next(event for event in options(before) if apply(before, event) == after)


def long_race(length: int, rng: Random) -> RaceMatch:
    """Return an unfinished race of four with this many events, and moves as frequent as usual.

    It lasts because any event that brings a player's second piece into the goal lane is taken back.
    """
    players = tuple(Player(seat, f"Player {seat}") for seat in FOUR_SEATS)
    match = catalog.new_match(Setup("race", players, {}, {"first": 0}))
    retreat = 1
    while len(match.events) < length:
        match.add(rng.choice(options(match.state)))
        if any(own[-2] >= CLASSIC.goal for own in match.state.pieces.values()):
            retreat = retreat % 8 + 1  # taking back one event is not always a way out
            match.rewind(len(match.events) - retreat)
    return match
