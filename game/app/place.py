"""Where the player is."""

from enum import StrEnum, auto
from typing import NamedTuple

from game import catalog
from game.records.parsing import parse
from game.refusal import Refusal
from game.storage.ledger.unfinished import SavedGame


class Where(StrEnum):
    SETUP = auto()
    TABLE = auto()
    VISIT = auto()  # another device's table, or the copy of it that is left
    VIEWER = auto()
    MOMENTS = auto()
    PUZZLE = auto()


TABLES = Where.TABLE, Where.VISIT


class Place(NamedTuple):
    screen: Where = Where.SETUP
    game: str = catalog.FIRST_GAME  # of the table; in a review, of the one that it came from
    record: str = ""  # what a review shows, or a puzzle's name
    came_from: Where = Where.SETUP
    listed_at: int | None = None  # the history's game that a review came from, and goes back to
    table: str = ""  # the id of that table's game

    @classmethod
    def of(cls, game: SavedGame) -> "Place":
        return cls(Where.VISIT if game.origin.guest else Where.TABLE, game.game, table=game.id)

    @property
    def is_a_review(self) -> bool:
        return self.screen in (Where.VIEWER, Where.MOMENTS)

    def watching(self, record: str, screen: Where = Where.VIEWER) -> "Place":
        came_from = next((it for it in (self.screen, self.came_from) if it in TABLES), Where.SETUP)
        return Place(screen, self.game, record, came_from, self.listed_at, self.table)

    def left(self) -> "Place":
        return Place(self.came_from, self.game, listed_at=self.listed_at, table=self.table)


def place_in(state: object) -> Place | None:
    """From the browser's history, in which other scripts and extensions write too."""
    try:
        fields = parse(state) if isinstance(state, str) else None
    except Refusal:
        return None
    match fields:
        case [
            screen,
            str(game),
            str(record),
            Where.SETUP | Where.TABLE | Where.VISIT as came_from,
            *more,
        ]:
            listed_at = more[0] if more and type(more[0]) is int else None
            table = more[1] if more[1:] and isinstance(more[1], str) else ""
            if screen in list(Where) and game in catalog.GAMES:
                return Place(Where(screen), game, record, Where(came_from), listed_at, table)
    return None
