"""The legal moves on the board: the path of each, and its letter at both ends."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.race.rules import Move, Race
from game.race.ui.board import Point, outwards
from game.race.ui.intents import LETTERS, Action
from game.race.ui.pieces import Lineup, piece_at, route
from game.ui.art import place, use
from game.ui.markup import Element, classes, h, polyline

LANE_GAP = 24
CORNER, NEAR_EDGE, FAR_EDGE = 42, -33, 1033  # a letter stands off the face, but not off the board


class Route(NamedTuple):
    letter: str
    squares: tuple[Point, ...]
    captures: bool
    hinted: bool


def routes(race: Race, lineup: Lineup, hinted: Move | None) -> list[Route]:
    if race.turn is None:
        return []
    return [
        Route(
            letter,
            route(piece_at(lineup, race.turn, move.origin), move.target),
            move.captures is not None,
            move == hinted,
        )
        for letter, move in zip(LETTERS, race.moves, strict=False)
    ]


def lanes(every: Sequence[Route]) -> list[float]:
    """How far each path runs beside the middle. Those that share a square run side by side."""
    groups: list[list[Route]] = []
    for one in every:  # in the order of the track, so a group's members follow each other
        if groups and any(not set(one.squares).isdisjoint(it.squares) for it in groups[-1]):
            groups[-1].append(one)
        else:
            groups.append([one])
    return [LANE_GAP * (n - (len(group) - 1) / 2) for group in groups for n in range(len(group))]


def beside(squares: tuple[Point, ...], lane: float) -> list[Point]:
    """The same way, so far to its right. The squares turn only by right angles."""
    rights = [
        (round((y - to_y) / 100), round((to_x - x) / 100))
        for (x, y), (to_x, to_y) in pairwise(squares)
    ]
    shifts = ((a or c, b or d) for (a, b), (c, d) in pairwise([rights[0], *rights, rights[-1]]))
    return [
        (x + lane * dx, y + lane * dy) for (x, y), (dx, dy) in zip(squares, shifts, strict=True)
    ]


def paths(every: Sequence[Route]) -> tuple[Element, ...]:
    """Below the pieces, with a capture's on top of the others."""
    if not every:
        return ()
    in_lanes = sorted(zip(every, lanes(every), strict=True), key=lambda pair: pair[0].captures)
    return h.g(*map(ends, every), key="ends"), *(path(*pair) for pair in in_lanes)


@lru_cache(maxsize=64)
def ends(one: Route) -> Element:
    (x, y), (to_x, to_y) = one.squares[0], one.squares[-1]
    return h.g(
        h.circle(cx=x, cy=y, r=56, cls="movable"),
        None if one.captures else h.circle(cx=to_x, cy=to_y, r=47, cls="landing"),
    )


@lru_cache(maxsize=64)
def path(one: Route, lane: float) -> Element:
    points = beside(one.squares, lane) if lane else one.squares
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
    """Above the pieces, and clear of their faces."""
    x, y = one.squares[-1]
    star = use("burst", place(*outwards((x, y), -36, -36), 0.56), cls="burst", data_capture=live)
    return h.g(
        h.circle(cx=x, cy=y, r=52, cls="prey") if one.captures else None,
        star if one.captures else None,
        letter_at(one.squares[0], one.letter, live=live),
        letter_at((x, y), one.letter, live=live),
    )


@cache
def letter_at(square: Point, letter: str, *, live: bool) -> Element:
    x, y = square
    corner = (min(max(it, NEAR_EDGE), FAR_EDGE) for it in outwards(square, CORNER, CORNER))
    return h.g(
        h.circle(r=25),
        h.text(letter, y=13),
        cls="letter",
        translate="no",
        transform=place(*corner),
        data_letter=live and letter,
        data_action=live and Action.SPOT,
        data_at=live and f"{x:g},{y:g}",
    )
