"""How the race's cues look and sound. The page is up to date: this shows how it got there."""

from functools import cache
from itertools import chain, pairwise, starmap

from game.play.host import Host, Keyframes
from game.play.timeline import Timed
from game.race.rules import HOME
from game.race.ui.board import Point
from game.race.ui.cues import Cue, Hop, NoMove, SentHome, Tumble
from game.race.ui.pieces import Piece
from game.ui.sounds import Sound

TUMBLE, NO_MOVE, HOP, LEAP, FLIGHT = 0.32, 0.25, 0.11, 0.3, 0.5  # seconds at the normal speed
ARRIVALS = {"capture": Sound.CAPTURE, "enter": Sound.ENTER, "goal": Sound.GOAL}

TUMBLING: Keyframes = [
    {"transform": "rotate(-400deg) scale(.6)", "easing": "ease-out"},
    {"transform": "rotate(-110deg) scale(1.5)", "offset": 0.45},
    {"transform": "rotate(12deg) scale(.95)", "offset": 0.85},
    {"transform": "rotate(0deg) scale(1)"},
]


def length(cue: Cue) -> float:
    if isinstance(cue, Hop):
        return LEAP if cue.piece.progress == HOME else HOP * (len(cue.squares) - 1)
    return {Tumble: TUMBLE, NoMove: NO_MOVE, SentHome: FLIGHT}[type(cue)]


def perform(host: Host, timed: Timed[Cue]) -> None:
    """Ahead of its time, so that a captured piece is seen to wait on its square."""
    cue, start, seconds = timed
    match cue:
        case Tumble():
            host.animate(".die svg", TUMBLING, seconds, start)
            host.sound(Sound.ROLL, start)
        case Hop(piece, squares, kind):
            host.animate(selector(piece), hopping(squares), seconds, start)
            for count in range(1, len(squares)):
                host.sound(Sound.HOP, start + seconds * count / (len(squares) - 1))
            if kind in ARRIVALS:
                host.sound(ARRIVALS[kind], start + seconds)
        case SentHome(piece, square):
            nest = piece.point
            flight = [at(square), at(halfway(square, nest), 80, 1.9, 180), at(nest, spin=360)]
            host.animate(selector(piece), flight, seconds, start)


def hopping(squares: tuple[Point, ...]) -> Keyframes:
    return [at(squares[0]), *chain.from_iterable(starmap(hop, pairwise(squares)))]


@cache
def hop(here: Point, there: Point) -> Keyframes:
    return at(halfway(here, there), lift=30, scale=1.22), at(there)


def shake(host: Host, piece: Piece) -> None:
    x, y = piece.point
    host.animate(selector(piece), [at((x + dx, y)) for dx in (0, -12, 12, -7, 0)], 0.3)
    host.sound(Sound.REFUSE)


def at(spot: Point, lift: float = 0, scale: float = 1, spin: int = 0) -> dict[str, str | float]:
    x, y = spot
    return {"transform": f"translate({x}px,{y - lift}px) scale({scale}) rotate({spin}deg)"}


def halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def selector(piece: Piece) -> str:
    return f'[data-piece="{piece.seat}.{piece.number}"]'
