"""Draws the characters on the trail game's table: each player's runner, and Priscilla.

They are decoration, and no part of the rules.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from random import Random

from game.seats import Seat
from game.trail.rules import BANANAS, START_CELLS, Cell, beside
from game.trail.ui.board import at, point
from game.ui.art import bush, place, use
from game.ui.faces import Mood, face
from game.ui.markup import Element, classes, h

NET = (
    "M-46 34C-52-66 52-66 46 34Z"
    "M-40-12 8 34M-26-32 40 32M-2-41 45 6M40-12-8 34M26-32-40 32M2-41-45 6"
)


@lru_cache(maxsize=32)
def runner(seat: Seat, cell: Cell, mood: Mood, *, on_a_card: bool) -> Element:
    """Return the monkey at the tip of a path. On a card, it stands aside to show the arrow."""
    x, y = point(cell)
    return h.g(
        figure(seat, mood),
        cls=f"runner seat-{seat} {'left' if sum(cell) % 2 else 'right'}-foot",  # hops at each step
        transform=place(x - 40, y - 38, 0.66) if on_a_card else place(x, y - 4, 1.12),
        key=seat,
    )


@cache
def figure(seat: Seat, mood: Mood) -> Element:
    return h.g(
        h.circle(cy=2, r=43, cls="halo"),
        use("body"),
        use(f"shape-{seat}", place(0, 29, 0.15), cls="belly"),
        h.g(*face(None, mood), transform=place(0, -16, 0.72)),
    )


def hiding_places(order: int) -> list[Cell]:
    """Return the cells where Priscilla may hide, from the centre outwards, shuffled by `order`.

    They lie between the start cells, so that she is in sight however far the table is zoomed in.
    """
    cells = [
        (x, y) for x in range(2, 9) for y in range(2, 9) if (x, y) not in BANANAS + START_CELLS
    ]
    Random(order).shuffle(cells)
    return sorted(cells, key=lambda cell: max(abs(cell[0] - 5), abs(cell[1] - 5)))


HIDING_PLACES = [*map(hiding_places, range(4))]  # by turns, from round to round


def hiding_place(round_: int, tips: Collection[Cell], taken: Collection[Cell]) -> Cell | None:
    """Return a cell for Priscilla that has no card on it and is not about to get one."""
    shunned = {*taken, *tips}
    for tip in tips:
        shunned.update(beside(tip).values())
    places = HIDING_PLACES[round_ % len(HIDING_PLACES)]
    return next((cell for cell in places if cell not in shunned), None)


@lru_cache(maxsize=8)
def priscilla(cell: Cell, mood: Mood, *, found: bool) -> Element:
    """Return Priscilla, who pops up from her bush whenever her cell or her mood changes."""
    caught = mood is Mood.OUCH
    return h.g(
        h.g(h.g(head(mood), key=(cell, mood), cls="peeping")),  # a new key restarts her animation
        None if found else bush(0, 58, 0.5, 0),
        h.path(d=NET, cls="net") if caught else None,
        cls=classes("priscilla", found=found),
        transform=at(cell),
    )


@cache
def head(mood: Mood) -> Element:
    return h.g(*face("hard", mood), transform=place(0, 0, 0.95))
