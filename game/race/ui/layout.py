"""The geometry of the race's boards: where each square lies in the drawing.

A nest is the round area that is drawn for a seat's home.
"""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from game.race.board import CLASSIC, HOME, LARGE, Board, Progress
from game.seats import Seat

Point = tuple[float, float]  # a square is 100 wide
# A square's centre, and the offset from there at which a move's letter hides no piece's face.
Square = tuple[int, int, int, int]

VIEW_BOX = "-60 -60 1120 1120"
CENTRE = (500, 500)
NEAR_EDGE, FAR_EDGE = -33, 1033


class Layout(NamedTuple):
    """Seat 0's part of a board, measured from the centre. The other parts are it, rotated."""

    track: tuple[Square, ...]  # from its start square
    lane: tuple[Square, ...]
    slots: tuple[Square, ...]  # the four places at home
    nest: Point
    nest_size: float
    size_at_home: float  # of a piece


LAYOUTS = {
    CLASSIC: Layout(
        track=(
            *((-100, y, -42, 42) for y in (500, 400, 300, 200)),
            *((x, 100, -42, 42) for x in (-100, -200, -300, -400, -500)),
            (-500, 0, -42, 42),
        ),
        lane=tuple((0, y, -42, 42) for y in (400, 300, 200, 100)),
        slots=tuple((x, y, -42, 42) for x in (-410, -300) for y in (410, 300)),
        nest=(-355, 355),
        nest_size=1,
        size_at_home=1,
    ),
    LARGE: Layout(
        track=(
            *((-92, 480, -46, 38), (-92, 374, -42, 40), (-92, 268, -40, 44)),
            (-95, 165, -30, 52),
            *((-186, 214, -18, 57), (-278, 267, 30, 42), (-370, 320, -10, 59)),
            (-437, 252, -42, 42),
        ),
        lane=((0, 403, 50, 25), (0, 308, 52, 12), (0, 213, 52, 2), (0, 118, 56, -12)),
        slots=(
            *((-267, 438, -30, 34), (-267, 372, -34, -30)),
            *((-201, 438, 10, 44), (-201, 372, 10, -44)),
        ),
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
        return on_arm(board, seat, layout.slots[slot][:2])
    if progress >= board.goal:
        return on_arm(board, seat, layout.lane[progress - board.goal][:2])
    arm, step = divmod(board.square(seat, progress), board.side)
    return on_arm(board, arm, layout.track[step][:2])


@cache
def corners(board: Board) -> dict[Point, Point]:
    """Return the offset from each square's centre to its letter."""
    layout = LAYOUTS[board]
    return {
        on_arm(board, seat, square[:2]): turned(square[2:], angle(board, seat))
        for seat in range(board.arms)
        for square in (*layout.track, *layout.lane, *layout.slots)
    }


def beside(board: Board, square: Point, degrees: int = 0, share: float = 1) -> Point:
    """Return the point beside a square where its letter goes, kept inside the board.

    `degrees` rotates that point about the square's centre, and `share` scales its distance.
    """
    x, y = turned(corners(board)[square], degrees)
    x, y = moved(square, (share * x, share * y))
    return min(max(x, NEAR_EDGE), FAR_EDGE), min(max(y, NEAR_EDGE), FAR_EDGE)
