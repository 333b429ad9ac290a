"""What an event of the race means to an onlooker. A cue knows no seconds, selectors or sounds."""

from typing import Literal, NamedTuple

from game.race.record import Event, Play, Roll
from game.race.rules import GOAL, HOME, Move, Race
from game.race.ui.board import Point
from game.race.ui.pieces import Lineup, Piece, after_move, piece_at, route
from game.seats import Seat

Kind = Literal["capture", "enter", "goal", "advance"]


class Tumble(NamedTuple):
    seat: Seat
    face: int


class NoMove(NamedTuple):
    seat: Seat


class Hop(NamedTuple):
    piece: Piece  # as it stood
    squares: tuple[Point, ...]
    kind: Kind


class SentHome(NamedTuple):
    piece: Piece  # at home again
    caught_at: Point


Cue = Tumble | NoMove | Hop | SentHome


def cues(lineup: Lineup, before: Race, event: Event, after: Race) -> list[Cue]:
    """`lineup` is that of `before`."""
    seat = before.turn
    assert seat is not None
    match event:
        case Roll(face):
            return [Tumble(seat, face)] if after.moves else [Tumble(seat, face), NoMove(seat)]
        case Play(origin):
            move, piece = before.move_from(origin), piece_at(lineup, seat, origin)
            hop = Hop(piece, route(piece, move.target), kind_of(move))
            if move.captures is None:
                return [hop]
            caught = piece_at(after_move(lineup, before, move), move.captures, HOME)
            return [hop, SentHome(caught, hop.squares[-1])]
    return []


def kind_of(move: Move) -> Kind:
    if move.captures is not None:
        return "capture"
    if move.origin == HOME:
        return "enter"
    return "goal" if move.origin < GOAL <= move.target else "advance"
