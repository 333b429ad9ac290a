"""What an event of the race means to an onlooker. A cue knows no seconds, selectors or sounds."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.race.board import HOME
from game.race.record import Event, Play, Roll
from game.race.rules import Move, Race
from game.race.ui.pieces import Lineup, Piece, after_move, piece_at, route
from game.race.ui.plan import CENTRE, Point
from game.seats import Seat

Kind = Literal["capture", "enter", "goal", "advance"]
Drama = Literal["six", "enter", "goal", "finish", "capture", "escape"]
WORTH_A_FRIGHT = 10  # the progress of a piece that has something to lose


class Tumble(NamedTuple):
    seat: Seat
    face: int
    idle: bool = False  # one of three tries, and no 6


class NoMove(NamedTuple):
    seat: Seat


class Hop(NamedTuple):
    piece: Piece  # as it stood
    squares: tuple[Point, ...]
    kind: Kind


class Moment(NamedTuple):
    drama: Drama
    seat: Seat  # whose luck it is
    spot: Point
    piece: Piece | None = None  # theirs
    victim: Piece | None = None


class SentHome(NamedTuple):
    piece: Piece  # at home again
    caught_at: Point


Cue = Tumble | NoMove | Hop | Moment | SentHome


def cues(lineup: Lineup, before: Race, event: Event, after: Race) -> list[Cue]:
    """`lineup` is that of `before`."""
    assert before.turn is not None
    match event:
        case Roll(face):
            return [*of_roll(before, before.turn, face, after)]
        case Play(origin):
            piece = piece_at(lineup, before.turn, origin)
            return [*of_move(lineup, before, piece, before.move_from(origin), after)]
    return []


def of_roll(before: Race, seat: Seat, face: int, after: Race) -> Iterator[Cue]:
    yield Tumble(seat, face, idle=face != 6 and before.tries == 3)
    if face == 6:
        yield Moment("six", seat, CENTRE)
    elif after.turn != seat:
        yield NoMove(seat)


def of_move(lineup: Lineup, before: Race, piece: Piece, move: Move, after: Race) -> Iterator[Cue]:
    yield (hop := Hop(piece, route(piece, move.target), kind_of(before, move)))
    seat, spot = piece.seat, hop.squares[-1]
    if move.captures is not None:
        caught = piece_at(after_move(lineup, before, move), move.captures, HOME)
        yield Moment("capture", seat, spot, piece, caught)
        yield SentHome(caught, spot)
    elif hop.kind != "advance":
        yield Moment("finish" if seat in after.finished else hop.kind, seat, spot, piece)
    elif lucky := missed_by_one(lineup, seat, move):
        yield Moment("escape", lucky.seat, lucky.point, lucky)


def missed_by_one(lineup: Lineup, seat: Seat, move: Move) -> Piece | None:
    """A rival that one pip more or less would have captured."""
    for piece in lineup:
        if piece.seat != seat and WORTH_A_FRIGHT <= piece.progress < piece.board.goal:
            there = piece.board.as_seen_by(seat, piece.seat, piece.progress)
            if abs(there - move.target) == 1 and 1 <= there - move.origin <= 6:
                return piece
    return None


def kind_of(race: Race, move: Move) -> Kind:
    if move.captures is not None:
        return "capture"
    if move.origin == HOME:
        return "enter"
    return "goal" if race.arrives(move) else "advance"
