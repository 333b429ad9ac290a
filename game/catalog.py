"""The games on offer. This is the one place that names them."""

from collections.abc import Iterable
from importlib import import_module

from game.core.match import AnyMatch, Event, Match, Setup
from game.core.settings import Settings
from game.play.campaign import Levels
from game.play.definition import AnyDefinition
from game.refusal import Refusal
from game.seats import SEATS, Seat

# Each is a folder of this package, whose `definition` module has a `GAME`.
NAMES = ("race", "trail", "journey")

GAMES: dict[str, AnyDefinition] = {
    name: import_module(f"game.{name}.definition").GAME for name in NAMES
}
CAMPAIGNS = {name: game.campaign for name, game in GAMES.items() if game.campaign}
TABLE_GAMES = {name: game for name, game in GAMES.items() if name not in CAMPAIGNS}
FIRST_GAME = NAMES[0]
PUZZLES = next(game.puzzles for game in GAMES.values() if game.puzzles)
PUZZLES_PART = "puzzles"
LATE_PARTS = PUZZLES_PART, *(name for name, game in GAMES.items() if game.is_late)
LATE_FILES = tuple(name for it in GAMES.values() if it.downloads for name in it.downloads.files)
SHARED_SETTINGS = "speed", *(name for game in GAMES.values() for name in game.options.shared)


def whole(name: str) -> AnyDefinition:
    """Return a game's definition with the parts that the page fetches only when it is opened.

    In the page, `LateParts` must have fetched them first.
    """
    game = GAMES[name]
    return import_module(f"game.{name}.late.definition").GAME if game.is_late else game


def levels_of(name: str) -> Levels:
    """Return the levels of a campaign that has been fetched."""
    levels = whole(name).levels
    assert levels is not None
    return levels


def new_match(setup: Setup, events: Iterable[Event] = ()) -> AnyMatch:
    game = GAMES[setup.game]
    if not game.bots and any(player.bot for player in setup.everyone):
        raise Refusal("no_bots")
    return Match(game.rulebook, setup, events)


def table_rules(name: str) -> dict[str, bool]:
    """Return the switches that are fixed when a game starts, with their defaults."""
    return {**GAMES[name].options.fixed, **GAMES[name].rulebook.RULE_DEFAULTS}


def handicap_seats(name: str) -> tuple[Seat, ...]:
    """Return the seats that can have a handicap in a game."""
    return SEATS[: GAMES[name].max_seats] if GAMES[name].options.has_handicap else ()


def switches(name: str) -> dict[str, bool]:
    """Return all of a game's switches, with their defaults."""
    return {**table_rules(name), **GAMES[name].options.preferences}


def record_rules(name: str, settings: Settings) -> dict[str, bool]:
    """Return the rules that the record of a new game holds."""
    return {rule: settings.on(rule) for rule in GAMES[name].rulebook.RULE_DEFAULTS}
