"""The trail game's procedure: who may act when, with calm mode's turns and the handicaps."""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal, NamedTuple

from game.core.fields import Json, typed
from game.core.settings import HANDICAPS, Settings
from game.play.procedure import Ruling
from game.play.table import Table
from game.refusal import Refusal, brief
from game.seats import Seat, left_of
from game.trail.record import Event, Ready, TrailMatch, apply, read_event
from game.trail.rules import Trail


class Wait(NamedTuple):
    """Pass the turn, in calm mode."""

    seat: Seat
    kind: Literal["wait"] = "wait"


class Fairness(NamedTuple):
    """The table's notes: what evens a game out between quick and slow players."""

    calm: bool
    turn: Seat | None  # in a round of calm mode
    handicaps: Mapping[Seat, int]  # a person's seconds between draws, outside calm mode

    def lets_act(self, seat: Seat) -> bool:
        return self.turn in (None, seat)


Intent = Event | Wait
TrailTable = Table[Trail, Event, Intent, Fairness]


def read_intent(data: Any) -> Intent:
    match data:
        case ["wait", seat]:
            return Wait(typed(seat, int, "seat"))
    return read_event(data)


def needs_confirmation(before: Trail, after: Trail) -> bool:
    return after.in_round != before.in_round


def actor(trail: Trail, event: Event) -> Seat:
    return event.seat


def was_helped(notes: Fairness) -> bool:
    return False


def marks(notes: Fairness) -> tuple[str, ...]:
    return ()


def judge(
    match: TrailMatch, notes: Fairness, seat: Seat | None, intent: Intent, chance: Random
) -> Ruling[Event, Fairness]:
    if not isinstance(intent, Intent):
        raise Refusal("no_such_event", found=brief(intent))
    if intent.seat != seat or (isinstance(intent, Wait) and notes.turn is None):
        raise Refusal("not_allowed")
    if not notes.lets_act(intent.seat):
        raise Refusal("not_your_turn")
    trail, event = match.state, None if isinstance(intent, Wait) else intent
    if notes.calm:
        notes = notes._replace(turn=next_turn(apply(trail, event) if event else trail, notes.turn))
    # Everyone acts at once, so only a new round or a new turn makes a request out of date.
    opens = isinstance(intent, Ready) and sum(not c.ready for c in trail.seat_states.values()) == 1
    return Ruling(notes, event, outdates=opens or notes.turn is not None)


def next_turn(trail: Trail, last: Seat | None) -> Seat | None:
    """Return whose turn follows in calm mode.

    Each round is opened by another seat, and a seat that can do nothing is skipped.
    """
    if not trail.in_round:
        return None
    seats = trail.seats
    seat = seats[trail.rounds % len(seats)] if last is None else left_of(last, seats)
    while not can_do_anything(trail, seat):  # the round would have ended if nobody could
        seat = left_of(seat, seats)
    return seat


def can_do_anything(trail: Trail, seat: Seat) -> bool:
    if any(trail.piles):
        return True
    return trail.can_lay_rightly(seat) if trail.rules.guided else any(trail.lays(seat))


def opening_notes(match: TrailMatch, settings: Settings) -> Json:
    people = (seat for seat, player in match.players.items() if not player.bot)
    return write_notes(
        Fairness(settings.on("calm"), None, {s: settings.handicap(s) for s in people})
    )


def read_notes(saved: Json, match: TrailMatch) -> Fairness:
    calm, waits = typed(saved.get("calm", False), bool, "calm"), saved.get("handicaps", {})
    if (turn := saved.get("turn")) is not None and typed(turn, int, "turn") not in match.players:
        raise Refusal("not_seated", seat=brief(turn))
    for wait in typed(waits, dict, "handicaps").values():
        if str(typed(wait, int, "handicaps")) not in HANDICAPS:
            raise Refusal("not_number", where="handicaps", found=brief(wait))
    if turn is None or not (calm and match.state.in_round):
        turn = next_turn(match.state, None) if calm else None
    return Fairness(calm, turn, {s: waits[str(s)] for s in match.players if str(s) in waits})


def write_notes(notes: Fairness) -> Json:
    return notes._asdict() | {"handicaps": {str(s): wait for s, wait in notes.handicaps.items()}}
