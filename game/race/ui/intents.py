"""What taps and keys mean in a race."""

from enum import StrEnum, auto
from math import dist

from game.race.rules import Race
from game.race.ui.board import Point, point
from game.race.ui.pieces import Lineup, Piece, piece_at
from game.ui.actions import Tap
from game.ui.keys import Key

LETTERS = "ABCD"  # of the legal moves
REACH = 95  # how far from a square's centre a tap still counts; a square is 100 wide


class Action(StrEnum):
    ROLL = auto()
    MOVE = auto()
    SPOT = auto()
    UNDO = auto()
    HINT = auto()
    STOP = auto()


SHORTCUTS = {
    " ": Tap(Action.ROLL, {}),
    "u": Tap(Action.UNDO, {}),
    "h": Tap(Action.HINT, {}),
    **{letter.lower(): Tap(Action.MOVE, {"move": letter}) for letter in LETTERS},
}


def shortcut(key: Key) -> Tap | None:
    return SHORTCUTS.get(key.text)


def piece_meant(tap: Tap, race: Race, lineup: Lineup) -> Piece | None:
    """By a move's letter, or else the nearest piece or destination. No two moves share an end."""
    assert race.turn is not None
    movable = [piece_at(lineup, race.turn, move.origin) for move in race.moves]
    if tap.action == Action.MOVE:
        return dict(zip(LETTERS, movable, strict=False)).get(tap.data["move"])
    things: dict[Point, Piece] = {piece.point: piece for piece in lineup}
    for piece, move in zip(movable, race.moves, strict=True):
        things[point(piece.seat, move.target)] = piece
    spot = tuple(map(float, tap.data["at"].split(",")))
    nearest = min(things, key=lambda there: dist(there, spot))
    return things[nearest] if dist(nearest, spot) <= REACH else None
