"""Turns an event of the race into cues: the things to show for it, one after the other.

A cue says only what happens. `motion` decides how it looks and sounds, and how long it takes.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.race.board import HOME
from game.race.record import Event, Play, Roll
from game.race.rules import Move, Race, owner
from game.race.ui.layout import CENTRE
from game.race.ui.pieces import Lineup, Piece, after_move, piece_at, route
from game.seats import Seat
from game.ui.art import Point

MoveKind = Literal["capture", "enter", "goal", "advance"]
MomentKind = Literal["six", "enter", "goal", "finish", "capture", "escape"]
NEAR_MISS_FROM = 10  # a near miss is shown only for a piece with this much progress


class Tumble(NamedTuple):
    """The die is rolled."""

    seat: Seat
    face: int
    idle: bool = False  # one of three tries, and no 6


class NoMove(NamedTuple):
    """The roll gave no move, and the turn passes."""

    seat: Seat


class Hop(NamedTuple):
    """A piece moves along these squares."""

    piece: Piece  # as it stood
    squares: tuple[Point, ...]
    kind: MoveKind


class Moment(NamedTuple):
    """Something worth a reaction has happened at `spot`, such as a six or a capture."""

    kind: MomentKind
    seat: Seat  # whom it is good for
    spot: Point
    piece: Piece | None = None  # that seat's piece
    victim: Piece | None = None


class SentHome(NamedTuple):
    """A captured piece flies home."""

    piece: Piece  # at home again
    caught_at: Point


Cue = Tumble | NoMove | Hop | Moment | SentHome


def cues(lineup: Lineup, before: Race, event: Event, after: Race) -> list[Cue]:
    """Return the cues for an event. `lineup` holds the pieces as they stood before it."""
    assert before.turn is not None
    match event:
        case Roll(face):
            return [*roll_cues(before, before.turn, face, after)]
        case Play(origin):
            piece = piece_at(lineup, owner(before), origin)
            return [*move_cues(lineup, before, piece, before.move_from(origin), after)]
    return []


def roll_cues(before: Race, seat: Seat, face: int, after: Race) -> Iterator[Cue]:
    yield Tumble(seat, face, idle=face != 6 and before.tries == 3)
    if face == 6:
        yield Moment("six", seat, CENTRE)
    elif after.turn != seat:
        yield NoMove(seat)


def move_cues(lineup: Lineup, before: Race, piece: Piece, move: Move, after: Race) -> Iterator[Cue]:
    yield (hop := Hop(piece, route(piece, move.target), kind_of(before, move)))
    seat, spot = piece.seat, hop.squares[-1]
    if move.captures is not None:
        caught = piece_at(after_move(lineup, before, move), move.captures, HOME)
        yield Moment("capture", seat, spot, piece, caught)
        yield SentHome(caught, spot)
    elif hop.kind != "advance":
        yield Moment("finish" if after.has_all_in(seat) else hop.kind, seat, spot, piece)
    elif lucky := missed_by_one(lineup, before, move):
        yield Moment("escape", lucky.seat, lucky.point, lucky)


def missed_by_one(lineup: Lineup, race: Race, move: Move) -> Piece | None:
    """Return a rival piece that one pip more or less would have captured, if any."""
    side = race.side_of(seat := owner(race))
    for piece in lineup:
        if piece.seat in side or race.is_safe(piece.progress):
            continue
        if NEAR_MISS_FROM <= piece.progress < piece.board.goal:
            there = piece.board.as_seen_by(seat, piece.seat, piece.progress)
            if abs(there - move.target) == 1 and 1 <= there - move.origin <= 6:
                return piece
    return None


def kind_of(race: Race, move: Move) -> MoveKind:
    if move.captures is not None:
        return "capture"
    if move.origin == HOME:
        return "enter"
    return "goal" if race.arrives(move) else "advance"
