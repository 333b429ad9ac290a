"""The games on offer: the one place that names both."""

from collections.abc import Iterable

from game.core.match import AnyMatch, Event, Match, Setup
from game.play.definition import AnyDefinition
from game.race.definition import RACE
from game.trail.definition import TRAIL

GAMES: dict[str, AnyDefinition] = {"race": RACE, "trail": TRAIL}
FIRST_GAME = next(iter(GAMES))
LATE_FILES = tuple(name for game in GAMES.values() for name in game.late_files)


def new_match(setup: Setup, events: Iterable[Event] = ()) -> AnyMatch:
    return Match(GAMES[setup.game].rulebook, setup, events)


def switches(name: str) -> dict[str, bool]:
    """A game's settings, with their defaults."""
    game = GAMES[name]
    return {**game.options, **game.rulebook.RULE_DEFAULTS, **game.preferences}
