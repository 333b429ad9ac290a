"""Bots for the trail game: what one does next, and how long that takes it.

They see what a person sees. Of the piles they use only the sizes.
"""

import random
from typing import NamedTuple

from game.records.record import Event
from game.seats import Seat
from game.trail.record import lay_event
from game.trail.rules import GORILLA, Trail


class Pace(NamedTuple):
    """Median seconds for each kind of action."""

    draw: float
    lay: float  # see the card, find it in the hand, tap it
    look: float  # between glances at the table, while waiting


PACES = {"easy": Pace(2.2, 3.6, 1.5), "normal": Pace(0.8, 1.4, 0.6), "hard": Pace(0.55, 0.9, 0.4)}


def reaction(level: str, event: Event | None, rng: random.Random) -> float:
    """Seconds that this action takes a person of this level."""
    pace = PACES[level]
    usual = pace.look if event is None else pace.lay if event[0] == "lay" else pace.draw
    return usual * rng.triangular(0.7, 1.5, 0.85)


def decide(trail: Trail, seat: Seat, level: str, rng: random.Random) -> Event | None:
    """The bot's next draw or lay, or None to wait for now."""
    if trail.over or not trail.in_round:
        return None
    if right := [laid for laid in trail.lays(seat) if not laid.mistakes]:
        calls = [laid for laid in right if laid.card == GORILLA]
        return lay_event(seat, rng.choice(calls or right))
    piles = [index for index, pile in enumerate(trail.piles) if pile]
    return ["draw", seat, rng.choice(piles)] if piles else None
