"""Finds room on the race's board for letters and labels, so that none covers anything.

Pieces, the die and labels are each taken to be a few discs.
"""

from collections.abc import Iterable
from functools import cache
from math import dist

from game.race.board import Board
from game.race.ui.layout import CENTRE, moved, squares, turned
from game.race.ui.pieces import Piece
from game.ui.art import Point

Disc = tuple[float, float, float]  # its centre and its radius

DIE: Disc = (*CENTRE, 70)
BADGE = 24  # the radius of a letter or a mark
TAG_HEIGHT, TAG_WIDTH = 58, 132
NEAR_EDGE, FAR_EDGE = -57, 1057
DISTANCES = 68, 84, 104, 130, 160, 195, 235, 280, 330, 390, 460, 540, 640  # tried in this order


def outline(piece: Piece) -> tuple[Disc, Disc]:
    """Return a piece's head and body."""
    (x, y), size = piece.point, piece.size
    return (x, y - 28 * size, 33 * size), (x, y + 20 * size, 30 * size)


@cache
def places_round(board: Board, square: Point, distance: int) -> list[Point]:
    """Return the points at a distance from a square, the furthest from other squares first."""
    others = [it for it in squares(board) if 0 < dist(it, square) < distance + 110]
    ring = [moved(square, turned((distance, 0), 22.5 * n)) for n in range(16)]
    return sorted(ring, key=lambda spot: -min([dist(spot, it) for it in others], default=0))


class FreeRoom:
    """The part of a board that is still free. Each label that is placed takes some of it."""

    def __init__(self, board: Board, pieces: Iterable[Piece]) -> None:
        self.board, self.pieces = board, tuple(pieces)
        self.taken = [DIE, *(disc for piece in self.pieces for disc in outline(piece))]

    def badge(self, square: Point, marked: Iterable[Point] = ()) -> Point:
        """Return the centre of a small round label, which keeps away from other marked squares."""
        others = [(*spot, 56.0) for spot in marked if spot != square]
        return self.take(square, [(0, 0, BADGE)], self.taken + others)

    def tag(self, square: Point) -> Point:
        """Return the centre of a label with a few words, which keeps clear of whole squares."""
        reach = (TAG_WIDTH - TAG_HEIGHT) / 2
        shape = [(x, 0.0, TAG_HEIGHT / 2 + 6) for x in (-reach, 0, reach)]
        whole = [(*spot, 66.0) for spot in (square, *(piece.point for piece in self.pieces))]
        return self.take(square, shape, self.taken + whole)

    def take(self, square: Point, shape: list[Disc], taken: list[Disc]) -> Point:
        for distance in DISTANCES:
            near = [it for it in taken if dist(it[:2], square) < distance + 150]
            for spot in places_round(self.board, square, distance):
                discs = [(spot[0] + x, spot[1] + y, radius) for x, y, radius in shape]
                if all(is_clear(disc, near) for disc in discs):
                    self.taken += discs
                    return spot
        return square


def is_clear(disc: Disc, others: Iterable[Disc]) -> bool:
    x, y, radius = disc
    if min(x, y) - radius < NEAR_EDGE or max(x, y) + radius > FAR_EDGE:
        return False
    return all(dist((x, y), other[:2]) >= radius + other[2] for other in others)
