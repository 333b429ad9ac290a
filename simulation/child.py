"""A simulated five-year-old. It is a stated guess at one, and no child was measured for it.

It knows the rules and has no plan. One time in four it overlooks what is plain to see: a capture
or the way into the goal, or a card that it could lay. It takes half as long again as Pipo.
"""

from collections.abc import Mapping
from random import Random

from game import catalog
from game.core.match import Setup
from game.core.settings import Field, Settings
from game.race.bots import choose
from game.race.rules import FACES, Move, Race
from game.seats import Player
from game.storage.settings import DEFAULTS
from game.trail.rules import Rules
from simulation.trail import Bot, calm_round, play, timed_round, win_of

SEATS = 0, 2
ATTENTION, SLOWNESS = 0.75, 1.5
AT_CARDS = Bot("normal", "easy", ATTENTION, SLOWNESS)  # for guided games, which stop a wrong card


def move(race: Race, rng: Random) -> Move:
    return choose(race, "easy", rng) if rng.random() < ATTENTION else rng.choice(race.moves)


def race_win(settings: Settings, seat: int, level: str, rng: Random) -> float:
    players = tuple(Player(it, "") for it in SEATS)
    deal = catalog.GAMES["race"].deal(SEATS, settings, rng)
    setup = Setup("race", players, catalog.record_rules("race", settings), deal)
    race: Race = catalog.new_match(setup).state
    while race.turn is not None:
        if not race.moves:
            race = race.roll(rng.choice(FACES))
        else:
            race = race.play(move(race, rng) if race.turn == seat else choose(race, level, rng))
    return race.places()[seat] == 1


def trail_win(settings: Settings, seat: int, level: str, rng: Random) -> float:
    table = dict.fromkeys(SEATS, Bot(level, level)) | {seat: AT_CARDS}
    rules = Rules(**catalog.record_rules("trail", settings))
    return win_of(seat, play(table, calm_round if settings.on("calm") else timed_round, rng, rules))


def wins(game: str, rules: Mapping[str, Field], level: str, games: int) -> float:
    """Return how many of so many games the child wins. Seats rotate, and ties are split."""
    win, settings = {"race": race_win, "trail": trail_win}[game], Settings({**DEFAULTS, **rules})
    return sum(win(settings, SEATS[n % 2], level, Random(f"child {n}")) for n in range(games))
