"""Plays the race's cues as animations, sounds and vibrations, and says how long each takes.

The page already shows the new position. An animation only shows how it came about.
"""

from functools import cache
from itertools import chain, pairwise, starmap

from game.play.display import Display, Keyframes
from game.play.timeline import Timed
from game.race.board import HOME
from game.race.ui.cues import Cue, Hop, Moment, MomentKind, NoMove, SentHome, Tumble
from game.race.ui.layout import Point
from game.race.ui.pieces import Piece
from game.ui.sounds import Buzz, Sound

Frame = dict[str, str | float]

# All durations are seconds at the normal speed. The more an event matters, the longer it takes.
TUMBLE, RATTLE, NO_MOVE, HOP, LEAP, FLIGHT = 0.24, 0.1, 0.18, 0.085, 0.3, 0.85
MOMENTS: dict[MomentKind, tuple[float, Sound, Buzz]] = {
    "six": (0.1, Sound.SIX, Buzz.TWICE),
    "enter": (0.05, Sound.ENTER, Buzz.TWICE),
    "escape": (0.15, Sound.ESCAPE, Buzz.FLUTTER),
    "goal": (0.4, Sound.GOAL, Buzz.RISING),
    "finish": (1.1, Sound.CALL, Buzz.RISING),
    "capture": (0, Sound.CAPTURE, Buzz.THUMP),  # the flight home takes the time instead
}
DICE = ".die svg, .lying-die use", ".big-die svg"
TUMBLING: Keyframes = [
    {"transform": "rotate(-330deg) scale(.6)", "easing": "ease-out"},
    {"transform": "rotate(-110deg) scale(1.25)", "offset": 0.45},
    {"transform": "rotate(8deg) scale(1.06,.88)", "offset": 0.85},
    {"transform": "rotate(0deg) scale(1)"},
]
RATTLING: Keyframes = [{"transform": "rotate(-40deg) scale(.8)"}, {"transform": "none"}]
QUAKE: Keyframes = [{"transform": f"translateY({y}%)"} for y in (0, 1.6, -1, 0.5, 0)]


def length(cue: Cue) -> float:
    """Return the seconds that a cue takes at the normal speed."""
    match cue:
        case Tumble():
            return RATTLE if cue.idle else TUMBLE
        case Hop():
            return LEAP if cue.piece.progress == HOME else HOP * (len(cue.squares) - 1)
        case Moment():
            return MOMENTS[cue.kind][0]
    return NO_MOVE if isinstance(cue, NoMove) else FLIGHT


def perform(display: Display, timed: Timed[Cue], *, by_hand: bool) -> None:
    """Schedule a cue's animation and sound.

    All of an event's cues are scheduled at once, so that a captured piece is seen to wait on its
    square until its flight starts. `by_hand` is True for a person's own action.
    """
    cue, start, seconds = timed
    match cue:
        case Tumble(idle=True) if not by_hand:
            rattle(display)
        case Tumble():
            for die in DICE:
                display.animate(die, TUMBLING, TUMBLE * display.settings.pace)
            display.sound(Sound.ROLL)
        case Hop(piece, squares):
            display.animate(selector(piece), hopping(squares, leap=piece.progress == HOME), seconds)
            for count in range(1, len(squares)):
                display.sound(Sound.HOP, seconds * count / (len(squares) - 1))
        case Moment(kind):
            display.sound(MOMENTS[kind][1], start)
        case SentHome(piece, square):
            display.animate(selector(piece), flight(square, piece.point), seconds, start)


def rattle(display: Display) -> None:
    """Shake the dice briefly."""
    for die in DICE:
        display.animate(die, RATTLING, RATTLE * display.settings.pace)
    display.sound(Sound.RATTLE)


def react(display: Display, moment: Moment, *, buzz: bool) -> None:
    """Show the pieces' reaction to a moment, when its time has come."""
    pace = display.settings.pace
    if buzz:
        display.buzz(MOMENTS[moment.kind][2])
    if moment.piece:
        display.animate(selector(moment.piece), reaction(moment.kind, moment.spot), 0.5 * pace)
    if moment.victim:
        display.animate(".board-box", QUAKE, 0.25 * pace)


def hopping(squares: tuple[Point, ...], *, leap: bool) -> Keyframes:
    if leap:
        first, last = squares[0], squares[-1]
        return [at(first, wide=1.2, tall=0.8), at(halfway(first, last), 90, 1.5, 1.7), at(last)]
    return [at(squares[0]), *chain.from_iterable(starmap(hop, pairwise(squares)))]


@cache
def hop(here: Point, there: Point) -> Keyframes:
    return at(halfway(here, there), 34, 1.14, 1.28), at(there, -4, 1.12, 0.9)


def reaction(kind: MomentKind, spot: Point) -> Keyframes:
    """Return the keyframes of a piece that cheers, or trembles after a near miss."""
    squashed = at(spot, -10, 1.35, 0.72)
    if kind == "escape":
        return [at(spot), *(at(spot, 0, 1.3, 1.3, tilt) for tilt in (-16, 16, -12, 12)), at(spot)]
    if kind in ("goal", "finish"):
        return [
            squashed,
            at(spot, 70, 1.5, 1.6, 180),
            at(spot, -6, 1.2, 0.85, 360),
            at(spot, spin=360),
        ]
    return [squashed, at(spot, 18, 1.15, 1.35), at(spot, -3, 1.1, 0.95), at(spot)]


def flight(square: Point, nest: Point) -> Keyframes:
    """Return the keyframes of a captured piece: it is knocked aside, hangs, and tumbles home."""
    aside = (square[0] + (85 if square[0] < 500 else -85), square[1])
    return [
        at(square),
        at(aside, 20, 1.5, 1.5, -18) | {"offset": 0.08},
        at(aside, 26, 1.6, 1.6, -24) | {"offset": 0.42, "easing": "ease-out"},
        at(halfway(aside, nest), 90, 2, 2, 170) | {"offset": 0.68, "easing": "ease-in"},
        at(nest, -10, 1.3, 0.7, 360) | {"offset": 0.92},
        at(nest, spin=360),
    ]


def shake(display: Display, piece: Piece) -> None:
    """Shake a piece whose move was refused."""
    x, y = piece.point
    display.animate(selector(piece), [at((x + dx, y)) for dx in (0, -12, 12, -7, 0)], 0.3)
    display.sound(Sound.REFUSE)


def put_back(display: Display, piece: Piece, dropped_at: Point) -> None:
    """Slide a dragged piece back to its square."""
    display.animate(selector(piece), [at(dropped_at, 0, 1.4, 1.4), at(piece.point)], 0.18)


def at(spot: Point, lift: float = 0, wide: float = 1, tall: float = 1, spin: int = 0) -> Frame:
    """Return a keyframe with a piece at `spot`, lifted, stretched and spun by these amounts."""
    x, y = spot
    return {"transform": f"translate({x}px,{y - lift}px) scale({wide},{tall}) rotate({spin}deg)"}


def halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def selector(piece: Piece) -> str:
    return f'[data-piece="{piece.name}"]'
