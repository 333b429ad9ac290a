"""Plays whole trail games between bots in simulated time, for tests and benchmarks."""

import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.seats import Seat, left_of
from game.trail.bots.levels import decide, draw_if_any, reaction
from game.trail.record import Event, Lay, apply, shuffled_piles
from game.trail.rules import DEFAULT_RULES, GORILLA, Rules, Trail


class Bot(NamedTuple):
    level: str  # whose decisions it takes
    pace: str  # at whose speed
    attention: float = 1  # the chance that it sees a card which it could lay. If not, it draws
    slowness: float = 1  # how many times as long as that it takes

    def decide(self, trail: Trail, seat: Seat, rng: random.Random) -> Event | None:
        event = decide(trail, seat, self.level, rng)
        overlooks = self.attention < 1 and rng.random() > self.attention
        return (draw_if_any(trail, seat) or event) if event and overlooks else event

    def reaction(self, event: Event | None, rng: random.Random) -> float:
        return self.slowness * reaction(self.pace, event, rng)


Table = Mapping[Seat, Bot]
Round = Callable[[Trail, Table, random.Random], Trail]


def timed_round(trail: Trail, table: Table, rng: random.Random, *, strict: bool = False) -> Trail:
    return timed(trail, table, rng, strict=strict)[0]


def timed(
    trail: Trail, table: Table, rng: random.Random, *, strict: bool = False
) -> tuple[Trail, float]:
    """Play a round in real time, and return the state after it and the seconds that it took.

    As on the page, a bot decides, lets that action's time pass, decides again and acts. With
    `strict`, a bot that has changed its mind meanwhile needs the new action's time too.
    """
    plans = {seat: bot.decide(trail, seat, rng) for seat, bot in table.items()}
    due = {seat: bot.reaction(plans[seat], rng) for seat, bot in table.items()}
    now = 0.0
    while trail.in_round:
        seat = min(due, key=due.__getitem__)
        bot, now = table[seat], due[seat]
        event = bot.decide(trail, seat, rng)
        if event and (not strict or gesture(event) == gesture(plans[seat])):
            trail = apply(trail, event)
            event = bot.decide(trail, seat, rng)
        plans[seat] = event
        due[seat] += bot.reaction(event, rng)
    return trail, now


def strictly_timed_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
    return timed_round(trail, table, rng, strict=True)


def gesture(event: Event | None) -> str:
    """Return the kind of an action, as far as it decides how long the action takes."""
    if event is None:
        return "wait"
    return "call" if isinstance(event, Lay) and event.card == GORILLA else event.kind


def calm_round(trail: Trail, table: Table, rng: random.Random) -> Trail:
    """Play a round in calm mode: one action each, in turn, starting from a random seat."""
    seat = rng.choice(trail.seats)
    while trail.in_round:
        if event := table[seat].decide(trail, seat, rng):
            trail = apply(trail, event)
        seat = left_of(seat, trail.seats)
    return trail


def play(
    table: Table, play_round: Round, rng: random.Random, rules: Rules = DEFAULT_RULES
) -> Trail:
    trail = Trail.new(table, shuffled_piles(len(table), rng, rules), rules)
    while not trail.over:
        for seat in table:
            trail = trail.ready(seat)
        trail = play_round(trail, table, rng)
    return trail


def win_of(seat: Seat, trail: Trail) -> float:
    """Return a seat's share of the win: 1, 0, or a part in a tie."""
    places = trail.places()
    return (places[seat] == 1) / list(places.values()).count(1)
