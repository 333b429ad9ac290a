"""Draws the legal moves on the race's board: the path of each, and its letter at both ends."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.race.board import Board
from game.race.rules import Move, Race
from game.race.ui.intents import LETTERS, Action
from game.race.ui.layout import Point, beside, moved
from game.race.ui.pieces import Lineup, piece_at, route
from game.ui.art import place, use
from game.ui.markup import Element, classes, h, polyline

LANE_GAP = 24
SHARPEST_BEND = 0.4  # 1 + its cosine; a sharper one would throw the mitre far out


class Route(NamedTuple):
    """What is needed to draw one legal move."""

    letter: str
    squares: tuple[Point, ...]
    captures: bool
    hinted: bool
    board: Board
    size: float  # of the piece, as it stands


def routes(race: Race, lineup: Lineup, hinted: Move | None) -> list[Route]:
    if race.turn is None:
        return []
    pieces = (piece_at(lineup, race.turn, move.origin) for move in race.moves)
    return [
        Route(
            letter,
            route(piece, move.target),
            move.captures is not None,
            move == hinted,
            race.board,
            piece.size,
        )
        for letter, move, piece in zip(LETTERS, race.moves, pieces, strict=False)
    ]


def lanes(every: Sequence[Route]) -> list[float]:
    """Return each path's sideways offset, so that those that share a square run side by side."""
    groups: list[list[Route]] = []
    for one in every:  # in the order of the track, so a group's members follow each other
        if groups and any(not set(one.squares).isdisjoint(it.squares) for it in groups[-1]):
            groups[-1].append(one)
        else:
            groups.append([one])
    return [LANE_GAP * (n - (len(group) - 1) / 2) for group in groups for n in range(len(group))]


def alongside(squares: tuple[Point, ...], lane: float) -> list[Point]:
    """Return the points of a line that runs `lane` units to the right of these squares."""
    rights = [
        ((here[1] - there[1]) / (step := dist(here, there)), (there[0] - here[0]) / step)
        for here, there in pairwise(squares)
    ]
    bends, points = pairwise([rights[0], *rights, rights[-1]]), []
    for square, ((a, b), (c, d)) in zip(squares, bends, strict=True):
        reach = lane / max(1 + a * c + b * d, SHARPEST_BEND)
        points.append(moved(square, (reach * (a + c), reach * (b + d))))
    return points


def paths(every: Sequence[Route]) -> tuple[Element, ...]:
    """Return the layers that go below the pieces, with a capture's path on top of the others."""
    if not every:
        return ()
    in_lanes = sorted(zip(every, lanes(every), strict=True), key=lambda pair: pair[0].captures)
    return h.g(*map(ends, every), key="ends"), *(path(*pair) for pair in in_lanes)


@lru_cache(maxsize=64)
def ends(one: Route) -> Element:
    """Return the circles that mark a move's piece and its destination."""
    (x, y), (to_x, to_y) = one.squares[0], one.squares[-1]
    return h.g(
        h.circle(cx=x, cy=y, r=round(56 * one.size), cls="movable"),
        None if one.captures else h.circle(cx=to_x, cy=to_y, r=47, cls="landing"),
    )


@lru_cache(maxsize=64)
def path(one: Route, lane: float) -> Element:
    points = alongside(one.squares, lane) if lane else one.squares
    d = polyline(points)
    return h.g(
        h.path(d=d, cls="path-edge"),
        h.circle(cx=points[-1][0], cy=points[-1][1], r=15, cls="path-end"),
        h.path(d=d, cls="path-line"),
        cls=classes("path", capturing=one.captures, hinted=one.hinted),
        key=one.letter,
    )


@lru_cache(maxsize=64)
def marks(one: Route, *, live: bool) -> Element:
    """Return a move's letters and capture mark, which go above the pieces."""
    x, y = one.squares[-1]
    star = use(
        "burst", place(*beside(one.board, (x, y), 180, 0.85), 0.56), cls="burst", data_capture=live
    )
    return h.g(
        h.circle(cx=x, cy=y, r=52, cls="prey") if one.captures else None,
        star if one.captures else None,
        letter_at(one.board, one.squares[0], one.letter, live=live),
        letter_at(one.board, (x, y), one.letter, live=live),
    )


@cache
def letter_at(board: Board, square: Point, letter: str, *, live: bool) -> Element:
    """Return a move's letter. It is also the handle by which its square's piece is dragged."""
    at = "{:g},{:g}".format(*square)
    return h.g(
        h.circle(r=25),
        h.text(letter, y=13),
        cls="letter",
        translate="no",
        transform=place(*beside(board, square)),
        data_letter=live and letter,
        data_action=live and Action.SPOT,
        data_at=live and at,
        data_drags=live and f".piece[data-at='{at}']",
    )
