"""The games on offer: the one place that names both."""

from collections.abc import Iterable

from game.core.match import AnyMatch, Event, Match, Setup
from game.play.definition import AnyDefinition
from game.race.definition import RACE, RACE_PUZZLES
from game.trail.definition import TRAIL

GAMES: dict[str, AnyDefinition] = {"race": RACE, "trail": TRAIL}
PUZZLES = RACE_PUZZLES
FIRST_GAME = next(iter(GAMES))
LATE_FILES = tuple(name for game in GAMES.values() for name in game.late_files)


def new_match(setup: Setup, events: Iterable[Event] = ()) -> AnyMatch:
    return Match(GAMES[setup.game].rulebook, setup, events)


def table_rules(name: str) -> dict[str, bool]:
    """The switches that are fixed when a game starts, with their defaults."""
    return GAMES[name].options | GAMES[name].rulebook.RULE_DEFAULTS


def switches(name: str) -> dict[str, bool]:
    return {**table_rules(name), **GAMES[name].preferences}
