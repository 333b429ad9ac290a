"""A first game's practice: before the first round, each person lays one short path."""

from collections.abc import Iterable

from game.refusal import Refusal
from game.seats import Seat
from game.trail.rules import GORILLA, Card, Heading, Laid, Rules, Trail

HAND = ("D", GORILLA, "R", "U")  # whichever two are laid, the way back comes up and is barred
ARROWS = 2  # before the gorilla


def begin(real: Trail, people: Iterable[Seat]) -> Trail:
    chasers = {
        seat: chaser._replace(ready=True, hand=HAND if seat in people else ())
        for seat, chaser in real.chasers.items()
    }
    return real._replace(rules=Rules(guided=True), chasers=chasers)


def lay(trail: Trail, seat: Seat, card: Card, heading: Heading | None) -> Trail:
    """As in a round, but a gorilla ends only that person's practice."""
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
    """For whoever is furthest behind."""
    laid = [len(chaser.path) for chaser in trail.chasers.values() if chaser.hand]
    return f"trail.practice.{min(*laid, ARROWS) if laid else 'done'}"
