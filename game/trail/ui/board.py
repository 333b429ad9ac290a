"""The geometry of the trail game's table, its unchanging scenery, and how far to zoom in on it."""

from collections.abc import Iterable
from functools import cache

from game.trail.rules import SIZE, Cell
from game.ui.art import bush, place
from game.ui.markup import Element, h

Point = tuple[float, float]  # a cell is 100 wide, and the top left one is centred on (0, 0)

SIDE = 100 * SIZE
MARGIN = 0.3  # cells of table round the part in use


@cache
def point(cell: Cell) -> Point:
    return 100 * cell[0], 100 * cell[1]


@cache
def at(cell: Cell) -> str:
    """Return the SVG transform that moves a drawing to this cell."""
    return place(*point(cell))


@cache
def scenery(*, live: bool) -> Element:
    """Return the empty table. It is drawn as an island, so that its edge needs no explaining."""
    cells = ((x, y) for x in range(SIZE) for y in range(SIZE) if (x + y) % 2)
    mown = "".join(f"M{100 * x - 50} {100 * y - 50}h100v100h-100z" for x, y in cells)
    corners = ((100 * (n * 3 % 10) + 50, 100 * (n * 7 // 2 % 10) + 54) for n in range(20))
    tufts = "".join(f"M{x} {y}l-9-10m9 10v-15m0 15 9-10" for x, y in corners)
    return h.g(
        shore() if live else None,
        h.rect(x=-50, y=-50, width=SIDE, height=SIDE, rx=10, cls="bank"),
        h.rect(x=-50, y=-50, width=SIDE, height=SIDE, cls="clearing", data_table=live),
        h.path(d=mown, cls="mown"),
        h.path(d=tufts, cls="tufts"),
        cls="scenery",
        aria_hidden="true",
    )


def shore() -> Element:
    waves = "".join(f"M{x} {-88 - x % 3 * 14}q10-10 20 0t20 0" for x in range(-10, SIDE, 190))
    side = h.g(
        h.path(d=waves, cls="waves"),
        *(bush(x, -290, 1.3, 180) for x in range(-170, SIDE + 80, 200)),
    )
    return h.g(*(h.g(side, transform=f"rotate({90 * turns} 500 500)") for turns in range(4)))


def framing(cells: Iterable[Cell]) -> str:
    """Return the SVG transform that zooms in on these cells.

    On a screen with enough room, the style sheet overrides it and shows the whole table.
    """
    xs, ys = zip(*cells, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys), 3) + 1 + 2 * MARGIN
    centre_x, centre_y = 50 * (min(xs) + max(xs)), 50 * (min(ys) + max(ys))
    return f"scale({10 / span:.3f}) translate({-centre_x} {-centre_y})"
