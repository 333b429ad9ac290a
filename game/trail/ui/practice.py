"""The rules of the practice before a first trail game, in which each person lays one short path."""

from collections.abc import Iterable

from game.refusal import Refusal
from game.seats import Seat
from game.trail.rules import GORILLA, Card, Heading, Laid, Rules, Trail

HAND = ("D", GORILLA, "R", "U")  # whichever two are laid, the way back comes up and is barred
ARROWS = 2  # before the gorilla


def begin(real: Trail, people: Iterable[Seat]) -> Trail:
    """Return the state in which the practice starts: guided, with a fixed hand for each person."""
    seat_states = {
        seat: seat_state._replace(ready=True, hand=HAND if seat in people else ())
        for seat, seat_state in real.seat_states.items()
    }
    return real._replace(rules=Rules(guided=True), seat_states=seat_states)


def lay(trail: Trail, seat: Seat, card: Card, heading: Heading | None) -> Trail:
    """Lay a card as in a round, except that a gorilla ends only this person's practice."""
    seat_state = trail.seat_states[seat]
    if card not in seat_state.hand or seat_state.next_cell is None:
        return trail
    if card != GORILLA:
        return trail.lay(seat, card, seat_state.next_cell, heading)
    if len(seat_state.path) < ARROWS:
        raise Refusal("path_too_short", wanted=ARROWS)
    path = *seat_state.path, Laid(card, seat_state.next_cell, None)
    done = seat_state._replace(hand=(), path=path, next_cell=None)
    return trail._replace(seat_states={**trail.seat_states, seat: done})


def lesson(trail: Trail) -> str:
    """Return the name of the tip for the person who is furthest behind."""
    laid = [len(seat_state.path) for seat_state in trail.seat_states.values() if seat_state.hand]
    return f"trail.practice.{min(*laid, ARROWS) if laid else 'done'}"
