"""The rules of the practice before a first trail game, in which each person lays one short path."""

from collections.abc import Iterable

from game.refusal import Refusal
from game.seats import Seat
from game.trail.rules import GORILLA, Card, Heading, Laid, Rules, Trail

HAND = ("D", GORILLA, "R", "U")  # whichever two are laid, the way back comes up and is barred
ARROWS = 2  # before the gorilla


def begin(real: Trail, people: Iterable[Seat]) -> Trail:
    """Return the state in which the practice starts: guided, with a fixed hand for each person."""
    chasers = {
        seat: chaser._replace(ready=True, hand=HAND if seat in people else ())
        for seat, chaser in real.chasers.items()
    }
    return real._replace(rules=Rules(guided=True), chasers=chasers)


def lay(trail: Trail, seat: Seat, card: Card, heading: Heading | None) -> Trail:
    """Lay a card as in a round, except that a gorilla ends only this person's practice."""
    chaser = trail.chasers[seat]
    if card not in chaser.hand or chaser.next_cell is None:
        return trail
    if card != GORILLA:
        return trail.lay(seat, card, chaser.next_cell, heading)
    if len(chaser.path) < ARROWS:
        raise Refusal("path_too_short", wanted=ARROWS)
    path = *chaser.path, Laid(card, chaser.next_cell, None)
    done = chaser._replace(hand=(), path=path, next_cell=None)
    return trail._replace(chasers={**trail.chasers, seat: done})


def lesson(trail: Trail) -> str:
    """Return the name of the tip for the person who is furthest behind."""
    laid = [len(chaser.path) for chaser in trail.chasers.values() if chaser.hand]
    return f"trail.practice.{min(*laid, ARROWS) if laid else 'done'}"
