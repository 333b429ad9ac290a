"""The geometry of the trail game's table, and how far to zoom in on it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.trail.rules import SIZE, Cell
from game.ui.actors import Scale
from game.ui.art import Point, place

SIDE = 100 * SIZE  # a cell is 100 wide, and the top left one is centred on (0, 0)
SCALE = Scale(1000)
MARGIN = 0.3  # cells of table round the part in use


class Framing(NamedTuple):
    """The part of the table that is in sight."""

    zoom: float
    offset: Point  # from the part's centre to the drawing's origin


WHOLE_ISLAND = Framing(0.76, (-500, -500))


@cache
def point(cell: Cell) -> Point:
    return 100 * cell[0], 100 * cell[1]


@cache
def at(cell: Cell) -> str:
    """Return the SVG transform that moves a drawing to this cell."""
    return place(*point(cell))


def share_of_table(cell: Cell) -> Point:
    """Return the centre of a cell, as shares of the table's width and height."""
    return (cell[0] + 0.5) / SIZE, (cell[1] + 0.5) / SIZE


def framing(cells: Iterable[Cell]) -> Framing:
    """Return the closest view that holds all these cells."""
    xs, ys = zip(*cells, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys), 3) + 1 + 2 * MARGIN
    return Framing(round(10 / span, 3), (-50 * (min(xs) + max(xs)), -50 * (min(ys) + max(ys))))
