"""What host and guest tell each other. A message is a list of these, each as `[kind, *fields]`."""

from collections.abc import Iterable
from operator import contains
from typing import Any, NamedTuple

from game.core.fields import Json
from game.refusal import Refusal

LONGEST_FROM_GUEST, LONGEST_FROM_HOST = 2_000, 4_000_000  # characters


# From the host


class Table(NamedTuple):
    """All that a guest needs to sit down."""

    number: int  # rises with each
    seat: int
    record: Json
    notes: Json
    id: str  # of the game's result
    kind: str  # of its origin, which says whether it counts
    people: list[Any]  # the seats at which a person sits, and not just someone with no name
    faces: Json  # by seat


class Ruled(NamedTuple):
    at: int  # how many events came before
    seat: int | None
    serial: int
    intent: list[Any]
    event: list[Any] | None
    moment: int  # after it


class Refused(NamedTuple):
    serial: int
    name: str


class Status(NamedTuple):
    moment: int
    standing: str
    hold: str | None  # why time stands still: one of HOLDS
    about: int | None  # the seat that it concerns, if any
    imposed: Json  # settings


class Asked(NamedTuple):
    """Whether a wish may be granted."""

    poll: int
    by: int | None  # a seat, or the host


class Declined(NamedTuple):
    by: int | None


# From a guest


class Want(NamedTuple):
    table: int
    serial: int
    seen: int
    intent: list[Any]


class Wish(NamedTuple):
    table: int
    wish: str


class Vote(NamedTuple):
    poll: int
    yes: bool


FromHost = Table | Ruled | Refused | Status | Asked | Declined
FromGuest = Want | Wish | Vote

HOLDS = "paused", "waiting", "asking"
NONE = type(None)
SHAPES: dict[type, tuple[tuple[type, ...], ...]] = {  # the JSON types of each field
    Table: ((int,), (int,), (dict,), (dict,), (str,), (str,), (list,), (dict,)),
    Ruled: ((int,), (int, NONE), (int,), (list,), (list, NONE), (int,)),
    Refused: ((int,), (str,)),
    Status: ((int,), (str,), (str, NONE), (int, NONE), (dict,)),
    Asked: ((int,), (int, NONE)),
    Declined: ((int, NONE),),
    Want: ((int,), (int,), (int,), (list,)),
    Wish: ((int,), (str,)),
    Vote: ((int,), (bool,)),
}


def written(items: Iterable[FromHost | FromGuest]) -> list[list[object]]:
    return [[type(item).__name__.lower(), *item] for item in items]


def read(message: object, kinds: tuple[type, ...]) -> list[Any]:
    if not isinstance(message, list):
        raise Refusal("garbled")
    return [read_item(item, kinds) for item in message]


def read_item(item: object, kinds: tuple[type, ...]) -> Any:
    name, *fields = item if isinstance(item, list) and item else [None]
    for kind in kinds:
        shape = SHAPES[kind]
        fits = len(fields) == len(shape) and all(map(contains, shape, map(type, fields)))
        if fits and name == kind.__name__.lower():
            return kind(*fields)
    raise Refusal("garbled")
