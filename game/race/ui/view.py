"""Draws a race position as SVG: the pieces, the legal moves and the lit home of the seat on turn.

A `live` drawing carries the `data-` attributes that taps and tests use. Others are only pictures.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from game.race.board import Board
from game.race.rules import Move, Race
from game.race.ui import routes
from game.race.ui.intents import Action
from game.race.ui.layout import CENTRE, LAYOUTS, VIEW_BOX, Point, nest_of
from game.race.ui.pieces import Lineup, Piece, fresh_lineup
from game.race.ui.scenery import scenery
from game.seats import Seat
from game.ui.art import place, use
from game.ui.faces import Mood
from game.ui.heads import FACE_ON_SHAPE
from game.ui.markup import Element, h

DRAG_REACH = 58  # from a square's centre, so that a drag can start anywhere on the square

Moods = Mapping[tuple[Seat, int], Mood]  # by a piece's seat and number; the others are calm


def picture(race: Race, label: str) -> Element:
    """Return a whole board as one picture, which takes no taps."""
    return h.svg(
        scenery(race.board),
        nests(race),
        *layers(race, fresh_lineup(race), {}, None, None, live=False),
        lying_die(race.turn, race.die),
        cls="board",
        viewBox=VIEW_BOX,
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def thumbnail(race: Race) -> Element:
    """Return a small picture of the board, with only the pieces on it."""
    pieces = (figure(piece, Mood.CALM, live=False) for piece in fresh_lineup(race))
    return h.svg(scenery(race.board), *pieces, cls="board", viewBox=VIEW_BOX, aria_hidden="true")


def lying_die(seat: Seat | None, face: int | None) -> Element:
    """Return a die that is only drawn on the centre square, and is no button."""
    return h.g(die_face(face), transform=place(*CENTRE), cls=f"lying-die seat-{seat}")


def board(label: str, *content: Element | None, draggable: bool) -> Element:
    """Return the SVG that takes the board's taps, and holds all that changes on it."""
    return h.svg(
        *content,
        cls="board",
        viewBox=VIEW_BOX,
        role="img",
        aria_label=label,
        data_action=Action.SPOT,
        data_locate=True,
        data_drop=draggable and Action.DROP,
        data_reach=DRAG_REACH,
    )


def layers(
    race: Race,
    lineup: Lineup,
    moods: Moods,
    ring: Point | None,
    hinted: Move | None,
    reasons: Element | None = None,
    *,
    live: bool,
) -> tuple[Element | None, ...]:
    """Return the pieces and the legal moves, from the bottom layer to the top."""
    legal = routes.routes(race, lineup, hinted)
    return on_routes(legal, race.turn, lineup, moods, ring, reasons, live=live)


def on_routes(
    legal: Sequence[routes.Route],
    seat: Seat | None,
    lineup: Lineup,
    moods: Moods,
    ring: Point | None = None,
    reasons: Element | None = None,
    *,
    live: bool = True,
) -> tuple[Element | None, ...]:
    """Return the same layers as `layers`, but with only these moves drawn."""
    figures = [figure(piece, moods.get(piece[:2], Mood.CALM), live=live) for piece in lineup]
    return (
        h.g(*routes.paths(legal), cls=f"paths seat-{seat}") if legal else None,
        ring_at(ring, live=live) if ring else None,
        h.g(*figures),
        reasons,
        h.g(*(routes.marks(one, live=live) for one in legal)) if legal else None,
    )


@cache
def backdrop(board: Board) -> Element:
    """Return the scenery as an SVG of its own, so that a moving piece does not repaint it."""
    return h.svg(scenery(board), cls="backdrop", viewBox=VIEW_BOX, aria_hidden="true")


def nests(race: Race) -> Element:
    return lit_nests(race.board, race.turn, race.finished)


@lru_cache(maxsize=8)
def lit_nests(board: Board, lit: Seat | None, finished: tuple[Seat, ...]) -> Element:
    """Return the light on the homes: one is lit, and a finished player's holds their medal."""
    return h.g(*(nest(board, seat, lit, finished) for seat in range(board.arms)), cls="nests")


def nest(board: Board, seat: Seat, lit: Seat | None, finished: tuple[Seat, ...]) -> Element:
    light = "lit" if seat == lit else "plain" if lit is None or seat in finished else "shaded"
    return h.g(
        h.circle(r=156),
        medal(finished.index(seat) + 1) if seat in finished else None,
        cls=f"nest-{light} seat-{seat}",
        transform=place(*nest_of(board, seat), LAYOUTS[board].nest_size),
    )


def medal(rank: int) -> Element:
    return h.g(use("star", place(0, 0, 3.1)), h.text(str(rank), y=36), cls=f"prize medal-{rank}")


def ring_at(spot: Point, *, live: bool) -> Element:
    return h.circle(cx=spot[0], cy=spot[1], r=44, cls="ring", data_ring=live, key=spot)


@lru_cache(maxsize=256)
def figure(piece: Piece, mood: Mood, *, live: bool) -> Element:
    """Return the drawing of one piece."""
    x, y = piece.point
    shrunk = f"scale({piece.size}) " if piece.size != 1 else ""
    return h.g(
        use(f"body-{piece.seat}", shrunk or None),
        use(f"mood-{mood}", shrunk + FACE_ON_SHAPE[piece.seat]),
        cls=f"piece seat-{piece.seat}",
        transform=place(x, y),
        data_piece=live and piece.name,
        data_seat=live and piece.seat,
        data_progress=live and piece.progress,
        data_action=live and Action.SPOT,
        data_at=live and f"{x:g},{y:g}",
        key=(piece.seat, piece.number),
    )


def die_face(face: int | None) -> Element:
    return use(f"die-{face}" if face else "cube")
