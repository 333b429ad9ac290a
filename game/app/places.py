"""The places that the page can be at, and how they are written in the browser's history."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from game import catalog
from game.records.parsing import parse
from game.refusal import Refusal
from game.storage.ledger.unfinished import SavedGame


class ScreenName(StrEnum):
    SETUP = auto()
    TABLE = auto()
    GUEST = "visit"  # another device's table, or the copy of it that is left
    VIEWER = auto()
    MOMENTS = auto()
    PUZZLE = auto()


class AtStart(NamedTuple):
    listed_at: int | None = None  # opens the history at this game, on the way back from its review

    @property
    def screen(self) -> ScreenName:
        return ScreenName.SETUP


class AtTable(NamedTuple):
    game: str
    id: str = ""  # with none, it is the latest game of its kind
    screen: ScreenName = ScreenName.TABLE  # or GUEST

    @classmethod
    def of(cls, game: SavedGame) -> "AtTable":
        return cls(game.game, game.id, ScreenName.GUEST if game.origin.guest else ScreenName.TABLE)


class AtReview(NamedTuple):
    record: str
    came_from: AtStart | AtTable
    screen: ScreenName = ScreenName.VIEWER  # or MOMENTS


class AtPuzzle(NamedTuple):
    name: str  # a day, or an extra puzzle's number

    @property
    def screen(self) -> ScreenName:
        return ScreenName.PUZZLE


Place = AtStart | AtTable | AtReview | AtPuzzle


def base_of(place: Place) -> AtStart | AtTable:
    """Return the place itself, or the one that leaving a review or a puzzle leads back to."""
    if isinstance(place, AtReview):
        return place.came_from
    return AtStart() if isinstance(place, AtPuzzle) else place


def write_place(place: Place) -> str:
    base, shows = base_of(place), ""
    if isinstance(place, AtReview | AtPuzzle):
        shows = place.record if isinstance(place, AtReview) else place.name
    if isinstance(base, AtTable):
        return json.dumps([place.screen, base.game, shows, base.screen, None, base.id])
    return json.dumps([place.screen, catalog.FIRST_GAME, shows, base.screen, base.listed_at, ""])


def read_place(state: object) -> Place | None:
    """Return the place in an entry of the browser's history, in which other scripts write too."""
    try:
        fields = parse(state) if isinstance(state, str) else None
    except Refusal:
        return None
    match fields:
        case [screen, str(game), str(shows), "setup" | "table" | "visit" as came_from, *more]:
            listed_at = more[0] if more and type(more[0]) is int else None
            id_ = more[1] if more[1:] and isinstance(more[1], str) else ""
        case _:
            return None
    if screen not in list(ScreenName) or game not in catalog.GAMES:
        return None
    start = AtStart(listed_at)
    match screen := ScreenName(screen):
        case ScreenName.SETUP:
            return start
        case ScreenName.TABLE | ScreenName.GUEST:
            return AtTable(game, id_, screen)
        case ScreenName.PUZZLE:
            return AtPuzzle(shows)
    base = start if came_from == "setup" else AtTable(game, id_, ScreenName(came_from))
    return AtReview(shows, base, screen)
