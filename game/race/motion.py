"""How the race moves and sounds. The page is already up to date: this shows how it got there."""

from itertools import pairwise

from game.race.board import Point
from game.race.rules import HOME, Move, Race
from game.race.view import piece_at, route
from game.race.words import kind_of
from game.seats import Seat
from game.table import Host, Keyframes

TUMBLE, HOP, LEAP, FLIGHT = 0.32, 0.11, 0.3, 0.5  # seconds at the normal speed

TUMBLING: Keyframes = [
    {"transform": "rotate(-400deg) scale(.6)", "easing": "ease-out"},
    {"transform": "rotate(-110deg) scale(1.5)", "offset": 0.45},
    {"transform": "rotate(12deg) scale(.95)", "offset": 0.85},
    {"transform": "rotate(0deg) scale(1)"},
]


def at(spot: Point, lift: float = 0, scale: float = 1, spin: int = 0) -> dict[str, str | float]:
    return {
        "transform": f"translate({spot[0]}px,{spot[1] - lift}px) scale({scale}) rotate({spin}deg)"
    }


def halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def selector(spot: Point) -> str:
    return f'[data-piece="{spot[0]:g},{spot[1]:g}"]'


def tumble(host: Host) -> float:
    host.animate(".die svg", TUMBLING, TUMBLE * host.settings.pace)
    host.sound("roll")
    return TUMBLE


def travel(host: Host, before: Race, after: Race, seat: Seat, move: Move) -> float:
    """Hop square by square, then send the captured piece home. Gives the seconds that it takes."""
    pace, squares = host.settings.pace, route(before, seat, move)
    hop = LEAP if move.origin == HOME else HOP
    frames = [at(squares[0])]
    for count, (here, there) in enumerate(pairwise(squares), 1):
        frames += [at(halfway(here, there), lift=30, scale=1.22), at(there)]
        host.sound("hop", count * hop * pace)
    seconds = hop * (len(squares) - 1)
    host.animate(selector(squares[-1]), frames, seconds * pace)
    if (kind := kind_of(move)) != "advance":
        host.sound(kind, seconds * pace)
    if move.captures is None:
        return seconds
    nest = piece_at(after, move.captures, HOME).point
    flight = [at(squares[-1]), at(halfway(squares[-1], nest), 80, 1.9, 180), at(nest, spin=360)]
    host.animate(selector(nest), flight, FLIGHT * pace, delay=seconds * pace)
    return seconds + FLIGHT


def shake(host: Host, spot: Point) -> None:
    x, y = spot
    host.animate(selector(spot), [at((x + dx, y)) for dx in (0, -12, 12, -7, 0)], 0.3)
    host.sound("refuse")
