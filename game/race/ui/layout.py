"""The geometry of the race's boards: where each square lies in the drawing.

A square is 100 units wide. A nest is what is drawn for a seat's home, and a tree for its goal lane.
"""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from game.race.board import CLASSIC, HOME, LARGE, Board, Progress
from game.seats import Seat
from game.ui.actors import Scale
from game.ui.art import Point

VIEW_BOX = "-60 -60 1120 1120"
SCALE = Scale(1120)
CENTRE = (500, 500)


class Layout(NamedTuple):
    """Seat 0's part of a board, measured from the centre. The other parts are it, rotated."""

    track: tuple[Point, ...]  # from its start square
    lane: tuple[Point, ...]
    slots: tuple[Point, ...]  # the four places at home
    nest: Point
    nest_size: float
    size_at_home: float  # of a piece


LAYOUTS = {
    CLASSIC: Layout(
        track=(
            *((-100, y) for y in (500, 400, 300, 200)),
            *((x, 100) for x in (-100, -200, -300, -400, -500)),
            (-500, 0),
        ),
        lane=tuple((0, y) for y in (400, 300, 200, 100)),
        slots=tuple((x, y) for x in (-410, -300) for y in (410, 300)),
        nest=(-355, 355),
        nest_size=1,
        size_at_home=1,
    ),
    LARGE: Layout(
        track=(
            *((-92, 480), (-92, 374), (-92, 268), (-95, 165)),
            *((-186, 214), (-278, 267), (-370, 320), (-437, 252)),
        ),
        lane=tuple((0, y) for y in (403, 308, 213, 118)),
        slots=tuple((x, y) for x in (-267, -201) for y in (438, 372)),
        nest=(-234, 405),
        nest_size=0.59,
        size_at_home=0.66,
    ),
}


def angle(board: Board, seat: Seat) -> int:
    """Return the degrees clockwise from seat 0's arm to this seat's."""
    return 360 * seat // board.arms


def turned(spot: Point, degrees: float) -> Point:
    (x, y), by = spot, radians(degrees)
    return x * cos(by) - y * sin(by), x * sin(by) + y * cos(by)


def moved(spot: Point, by: Point) -> Point:
    return round(spot[0] + by[0]), round(spot[1] + by[1])


def on_arm(board: Board, seat: Seat, spot: Point) -> Point:
    """Return where a point of seat 0's part lies in this seat's part of the drawing."""
    return moved(CENTRE, turned(spot, angle(board, seat)))


def nest_of(board: Board, seat: Seat) -> Point:
    return on_arm(board, seat, LAYOUTS[board].nest)


@cache
def point(board: Board, seat: Seat, progress: Progress, slot: int = 0) -> Point:
    """Return the centre of a piece's square. `slot` picks one of the four places at home."""
    layout = LAYOUTS[board]
    if progress == HOME:
        return on_arm(board, seat, layout.slots[slot])
    if progress >= board.goal:
        return on_arm(board, seat, layout.lane[progress - board.goal])
    arm, step = divmod(board.square(seat, progress), board.side)
    return on_arm(board, arm, layout.track[step])


@cache
def track(board: Board) -> tuple[Point, ...]:
    return tuple(point(board, 0, progress) for progress in range(board.goal))


@cache
def squares(board: Board) -> tuple[Point, ...]:
    """Return every place where a piece can stand."""
    layout = LAYOUTS[board]
    own = *layout.track, *layout.lane, *layout.slots
    return tuple(on_arm(board, seat, it) for seat in range(board.arms) for it in own)
