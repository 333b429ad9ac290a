"""Decides what a bot of each level does next in the trail game, and how long that takes it.

The bots see what a person sees. Of the piles they use only the sizes, and what follows from
counting the cards that have been shown.
"""

import random
from typing import NamedTuple

from game.seats import Seat
from game.trail.bots import steering
from game.trail.record import Event, Lay, draw_event, lay_event
from game.trail.rules import (
    GORILLA,
    Cards,
    Cell,
    Laid,
    SeatState,
    Trail,
    headings,
    pointed_at,
    without,
)


class Pace(NamedTuple):
    """Mean seconds for each kind of action."""

    draw: float
    lay: float  # see the card, find it in the hand, tap it
    call: float  # lay a gorilla, which is easy to spot and needs no heading
    look: float  # between glances at the table, while waiting


PACES = {
    "easy": Pace(draw=2.5, lay=4.0, call=3.0, look=1.5),
    "casual": Pace(draw=1.3, lay=2.2, call=1.8, look=0.9),
    "normal": Pace(draw=0.8, lay=1.4, call=1.2, look=0.6),
    "hard": Pace(draw=0.55, lay=0.95, call=0.8, look=0.4),
}
SLIPS = {"easy": 0.04, "casual": 0.02}  # the chance of laying a card wrongly, at each decision
# A guided game allows no slip, so there they may overlook a card that they could lay, and draw.
OVERSIGHTS = {"easy": 0.22, "casual": 0.08}

# These are the `hard` bot's.
PATIENCE = 0.95  # the chance that it goes on waiting. At 1, an idle person could stall it
HEAD_START = 2  # it does not wait for a rival who is more cards ahead, who may be delaying the call
FORESIGHT = 2  # how many cards it plans beyond the one that it lays


def reaction(level: str, event: Event | None, rng: random.Random) -> float:
    """Return the seconds that a bot of this level takes for an action, or for a look if None."""
    pace = PACES[level]
    if event is None:
        usual = pace.look
    elif isinstance(event, Lay):
        usual = pace.call if event.card == GORILLA else pace.lay
    else:
        usual = pace.draw
    return usual * rng.triangular(0.7, 1.5, 0.8)  # people are sometimes late, never very early


def decide(trail: Trail, seat: Seat, level: str, rng: random.Random) -> Event | None:
    """Return the bot's next draw or lay, or None to wait for now."""
    if not trail.in_round:
        return None
    if level in SLIPS and rng.random() < SLIPS[level] and (slips := possible_slips(trail, seat)):
        return lay_event(seat, rng.choice(slips))
    may_overlook = trail.rules.guided and level in OVERSIGHTS and any(trail.piles)
    if may_overlook and rng.random() < OVERSIGHTS[level]:
        return draw_event(trail, seat)
    lays = correct_lays(trail, seat)
    call = next((laid for laid in lays if laid.card == GORILLA), None)
    steps = [laid for laid in lays if laid.card != GORILLA]
    if level == "hard":
        return decide_hard(trail, seat, call, steps, rng)
    return lay_event(seat, call or rng.choice(steps)) if lays else draw_if_any(trail, seat)


def is_stuck(trail: Trail, seat: Seat, level: str) -> bool:
    """Return True if the bot can do nothing until someone else has acted."""
    if any(trail.piles) or correct_lays(trail, seat):
        return False
    return not (level in SLIPS and possible_slips(trail, seat))


def possible_slips(trail: Trail, seat: Seat) -> list[Laid]:
    """Return the mistakes that a careless bot could lay now."""
    if trail.rules.guided:
        return []
    return [laid for laid in trail.lays(seat) if laid.mistakes and laid.card != GORILLA]


def correct_lays(trail: Trail, seat: Seat) -> list[Laid]:
    """Return the lays with no mistake.

    After a dead end there is no arrow to follow, so being off the arrow is not counted.
    """
    unavoidable = ("off_arrow",) if trail.seat_states[seat].next_cell is None else ()
    return [laid for laid in trail.lays(seat) if laid.mistakes == unavoidable]


def draw_if_any(trail: Trail, seat: Seat) -> Event | None:
    return draw_event(trail, seat) if any(trail.piles) else None


# The judgement of `hard`


def decide_hard(
    trail: Trail, seat: Seat, call: Laid | None, steps: list[Laid], rng: random.Random
) -> Event | None:
    """Return the action of the `hard` bot, or None to wait.

    It waits only while a rival can call, and never when it can call itself, so someone always acts.
    """
    callers = [
        rival
        for other, rival in trail.seat_states.items()
        if other != seat and can_call(trail, rival)
    ]
    if call and (callers or not worth_holding(trail, seat, call, steps)):
        return lay_event(seat, call)
    if steps and trail.rules.expedition:
        may_draw = any(trail.piles) and not (call or callers)
        if step := steering.best_step(trail, seat, steps, may_draw=may_draw):
            return lay_event(seat, step)
    elif steps:
        return lay_event(seat, max(steps, key=lambda step: step_rank(trail, seat, step)))
    # A card drawn just before a call cannot be laid, and scores for the left neighbour.
    near = len(trail.seat_states[seat].path) + HEAD_START
    if any(len(rival.path) <= near for rival in callers) and rng.random() < PATIENCE:
        return None
    return draw_if_any(trail, seat)


def can_call(trail: Trail, seat_state: SeatState) -> bool:
    long_enough = len(seat_state.path) >= trail.rules.shortest_path
    return GORILLA in seat_state.hand and long_enough and seat_state.next_cell is not None


def worth_holding(trail: Trail, seat: Seat, call: Laid, steps: list[Laid]) -> bool:
    """Return True if it is better to keep the gorilla for now, while no rival can call."""
    if not steps and not any(trail.piles):
        return False
    after = trail.lay(seat, GORILLA, call.cell, None)
    if after.over:  # a person could know this too, by counting the gorillas
        return after.places()[seat] != 1
    return bool(steps)  # it delays the call only to lay cards that it already holds


def step_rank(trail: Trail, seat: Seat, step: Laid) -> tuple[int, int, int]:
    """Return a sort key for a lay, where higher is better.

    What counts first is how much of the hand can follow, then keeping two-way cards, then heading
    for open ground.
    """
    assert step.heading is not None
    ahead = pointed_at(step.cell, step.heading)
    hand = without(trail.seat_states[seat].hand, step.card)
    return (
        longest_run(trail, seat, hand, (step.cell, ahead), FORESIGHT),
        -len(headings(step.card)),
        len(trail.free_neighbours(ahead, seat)),
    )


def longest_run(trail: Trail, seat: Seat, hand: Cards, route: tuple[Cell, ...], limit: int) -> int:
    """Return how many of these cards, up to `limit`, could be laid rightly after `route`."""
    longest = 0
    for card in set(hand) - {GORILLA}:
        for heading in card:
            if longest == limit:
                return longest
            ahead = pointed_at(route[-1], heading)
            if ahead not in route and trail.is_free(ahead, seat):
                further = longest_run(trail, seat, without(hand, card), (*route, ahead), limit - 1)
                longest = max(longest, 1 + further)
    return longest
