"""The race as a picture. It is told which moves are legal, and knows no rules."""

from functools import cache, lru_cache

from game.race.rules import Move, Race
from game.race.ui.board import NEST_CENTRE, VIEW_BOX, Point, scenery, turned
from game.race.ui.intents import LETTERS, Action
from game.race.ui.pieces import Lineup, Piece, lined_up, piece_at, route
from game.seats import Seat
from game.ui.art import place, use
from game.ui.markup import Element, classes, h, polyline

PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def board(
    race: Race,
    label: str,
    lineup: Lineup = (),
    *,
    live: bool = False,
    ring: Point | None = None,
    hinted: Move | None = None,
) -> Element:
    """Only a `live` board takes taps and carries the page's hooks; any other is a picture."""
    seat, lineup = race.turn, lineup or lined_up(race)
    paths, marks, letters = [], [], {}
    for letter, move in zip(LETTERS, race.moves, strict=False):
        assert seat is not None
        piece = piece_at(lineup, seat, move.origin)
        squares, letters[piece] = route(piece, move.target), letter
        paths.append(path(squares, move, hinted=move == hinted))
        marks.append(destination(squares[-1], letter, move, live=live))
    return h.svg(
        None if live else scenery(),
        None if seat is None else halo(seat),
        h.g(*paths, cls=f"paths seat-{seat}"),
        ring_at(ring, live=live) if ring else None,
        h.g(*(figure(piece, letters.get(piece), live=live) for piece in lineup)),
        h.g(*marks, cls=f"seat-{seat}"),
        None
        if live
        else h.g(die_face(seat, race.die), transform=place(500, 500), cls=f"seat-{seat}"),
        cls="board",
        viewBox=VIEW_BOX,
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
        data_action=live and Action.SPOT,
        data_locate=live,
    )


@cache
def backdrop() -> Element:
    """A live board's scenery lies apart, so that a hopping piece does not repaint the jungle."""
    return h.svg(scenery(), cls="backdrop", viewBox=VIEW_BOX, aria_hidden="true")


@cache
def halo(seat: Seat) -> Element:
    x, y = turned(NEST_CENTRE, seat)
    return h.circle(cx=x, cy=y, r=166, cls="halo")


def ring_at(spot: Point, *, live: bool) -> Element:
    return h.circle(cx=spot[0], cy=spot[1], r=44, cls="ring", data_ring=live, key=spot)


def path(squares: tuple[Point, ...], move: Move, *, hinted: bool) -> Element:
    d = polyline(squares)
    cls = classes("path", capturing=move.captures is not None, hinted=hinted)
    return h.g(h.path(d=d, cls="path-edge"), h.path(d=d, cls="path-line"), cls=cls)


@lru_cache(maxsize=256)
def figure(piece: Piece, letter: str | None, *, live: bool) -> Element:
    x, y = piece.point
    return h.g(
        use(f"piece-{piece.seat}"),
        badge(letter, place(-24, -27, 0.92), live=live) if letter else None,
        cls=classes(f"piece seat-{piece.seat}", movable=letter),
        transform=place(x, y),
        data_piece=live and f"{piece.seat}.{piece.number}",
        data_seat=live and piece.seat,
        data_progress=live and piece.progress,
        data_action=live and Action.SPOT,
        data_at=live and f"{x:g},{y:g}",
        key=(piece.seat, piece.number),
    )


def destination(spot: Point, letter: str, move: Move, *, live: bool) -> Element:
    """On a capture the marks step aside, so that the piece in danger still shows."""
    captures = move.captures is not None
    return h.g(
        h.circle(r=47, cls="prey" if captures else "landing"),
        use("burst", place(27, 27, 0.62), cls="burst", data_capture=live) if captures else None,
        badge(letter, place(-27, -29, 0.92) if captures else place(0, 0, 1.1), live=live),
        cls="destination",
        transform=place(*spot),
        data_action=live and Action.SPOT,
        data_at=live and f"{spot[0]:g},{spot[1]:g}",
    )


@cache
def badge(letter: str, transform: str, *, live: bool) -> Element:
    return h.g(
        h.circle(r=28),
        h.text(letter, y=14),
        cls="letter",
        translate="no",
        transform=transform,
        data_letter=live and letter,
    )


@cache
def die_face(seat: Seat | None, face: int | None) -> Element:
    """Pips after a roll. Before it, the token of the player whom the die waits for."""
    if face:
        shown = h.g(*(h.circle(cx=25 * x, cy=25 * y, r=9.5) for x, y in PIPS[face]), cls="pips")
    elif seat is None:
        shown = use("priscilla", place(0, 0, 0.8))
    else:
        shown = use(f"piece-{seat}", place(0, -1, 0.74))
    return h.g(
        h.rect(x=-50, y=-45, width=100, height=102, rx=22, cls="die-side"),
        h.rect(x=-50, y=-50, width=100, height=100, rx=22, cls="die-top"),
        shown,
    )
