"""Where the player is."""

from enum import StrEnum, auto
from typing import NamedTuple

from game import catalog
from game.records.parsing import parse
from game.refusal import Refusal


class Where(StrEnum):
    SETUP = auto()
    TABLE = auto()
    VIEWER = auto()


class Place(NamedTuple):
    screen: Where = Where.SETUP
    game: str = catalog.FIRST_GAME  # of the table; in the viewer, of the one that it came from
    record: str = ""  # what the viewer shows
    came_from: Where = Where.SETUP

    def watching(self, record: str) -> "Place":
        came_from = self.came_from if self.screen is Where.VIEWER else self.screen
        return Place(Where.VIEWER, self.game, record, came_from)


def place_in(state: object) -> Place | None:
    """From the browser's history, in which other scripts and extensions write too."""
    try:
        fields = parse(state) if isinstance(state, str) else None
    except Refusal:
        return None
    match fields:
        case [screen, str(game), str(record), Where.SETUP | Where.TABLE as came_from]:
            if screen in list(Where) and game in catalog.GAMES:
                return Place(Where(screen), game, record, Where(came_from))
    return None
