"""The places that the page can be at, and how they are written in the browser's history."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game import catalog
from game.records.parsing import parse
from game.refusal import Refusal
from game.storage.ledger.unfinished import SavedGame

MOST_SHEETS = 2  # a sheet, and the one that it was opened from
TODAY = "today"  # stands for a date in the address
PUZZLE_PARAMETERS = "puzzle", "n"


class ScreenName(StrEnum):
    SETUP = auto()
    TABLE = auto()
    GUEST = "visit"  # another device's table, or the copy of it that is left
    VIEWER = auto()
    MOMENTS = auto()
    PUZZLE = auto()
    MAP = auto()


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
    step: int | None = None  # the event or the moment on show, once there is one
    sheets: int = 0  # how many sheets lie between it and `came_from`, and open again on leaving


class AtPuzzle(NamedTuple):
    name: str  # a day, or an extra puzzle's number
    number: int = 1  # which of the day's
    is_today: bool = False  # it was opened as today's, so a reload on a later day shows that day's

    @property
    def parameters(self) -> dict[str, str]:
        """What the address says, so that a day's puzzle can be bookmarked."""
        if self.is_today:
            return {"puzzle": TODAY}
        return {} if self.name.isdigit() else {"puzzle": self.name, "n": str(self.number)}

    @property
    def screen(self) -> ScreenName:
        return ScreenName.PUZZLE


class AtMap(NamedTuple):
    game: str  # a campaign
    screen: ScreenName = ScreenName.MAP


Place = AtStart | AtTable | AtReview | AtPuzzle | AtMap


def base_of(place: Place) -> AtStart | AtTable:
    """Return a table itself, or the place that leaving a review, a puzzle or a map leads to."""
    if isinstance(place, AtReview):
        return place.came_from
    return AtStart() if isinstance(place, AtPuzzle | AtMap) else place


def above(place: Place) -> Place:
    """Return the place that Back leads to."""
    if isinstance(place, AtTable):
        return AtMap(place.game) if place.game in catalog.CAMPAIGNS else AtStart()
    return base_of(place)


def game_at(place: Place) -> str | None:
    """Return the game of a map or a table, or of the table that a review came from."""
    base = place if isinstance(place, AtMap) else base_of(place)
    return None if isinstance(base, AtStart) else base.game


def part_for(place: Place) -> str | None:
    """Return the name of the part that may have to be fetched before a place can be shown."""
    return catalog.PUZZLES_PART if isinstance(place, AtPuzzle) else game_at(place)


def depth_of(place: Place) -> int:
    """Return how many times Back must be pressed to get from a place to the bare start page."""
    if isinstance(place, AtStart):
        return 0
    return depth_of(above(place)) + 1 + (place.sheets if isinstance(place, AtReview) else 0)


def write_place(place: Place) -> str:
    base, shows, more = base_of(place), "", []
    if isinstance(place, AtReview):
        shows, more = place.record, [place.step, place.sheets]
    elif isinstance(place, AtPuzzle):
        shows, more = place.name, [place.number, int(place.is_today)]
    if isinstance(base, AtTable):
        return json.dumps([place.screen, base.game, shows, base.screen, None, base.id, *more])
    game = game_at(place) or catalog.FIRST_GAME
    return json.dumps([place.screen, game, shows, base.screen, base.listed_at, "", *more])


def read_number(text: str, last: int) -> int | None:
    """Return the number from 1 to `last` that an address names, such as a level's."""
    return {str(it): it for it in range(1, last + 1)}.get(text.strip().lstrip("0"))


def read_entry(state: object) -> Any:
    """Return the JSON in an entry of the browser's history, in which other scripts write too."""
    try:
        return parse(state) if isinstance(state, str) else None
    except Refusal:
        return None


def read_place(state: object) -> Place | None:
    """Return the place in an entry of the browser's history, if it holds one."""
    match read_entry(state):
        case [screen, str(game), str(shows), "setup" | "table" | "visit" as came_from, *more]:
            numbers = [it if type(it) is int and it >= 0 else None for it in (*more, *[None] * 4)]
            listed_at, _, step, sheets, *_ = numbers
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
            number, is_today = numbers[2:4]
            return AtPuzzle(shows, number or 1, bool(is_today))
        case ScreenName.MAP:
            return AtMap(game) if game in catalog.CAMPAIGNS else None
    base = start if came_from == "setup" else AtTable(game, id_, ScreenName(came_from))
    return AtReview(shows, base, screen, step, min(sheets or 0, MOST_SHEETS))
