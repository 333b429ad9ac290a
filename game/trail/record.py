"""The trail game's `Rulebook`: its events, and how a record of them is read and replayed."""

import random
from functools import cache
from typing import Any, Literal, NamedTuple

from game.core.fields import Json, field, require_version, typed
from game.core.match import Match, Setup
from game.refusal import Refusal, brief
from game.seats import FOUR_SEATS, Seat
from game.trail.rules import DEFAULT_RULES, Card, Cell, Heading, Laid, Rules, Trail

RULE_DEFAULTS: dict[str, bool] = Rules()._asdict()
RULES_OMITTED_WHEN_OFF: tuple[str, ...] = ("expedition",)
MARKS: tuple[str, ...] = ()


class Ready(NamedTuple):
    seat: Seat
    kind: Literal["ready"] = "ready"


class Draw(NamedTuple):
    seat: Seat
    pile: int
    kind: Literal["draw"] = "draw"


class Lay(NamedTuple):
    seat: Seat
    card: Card
    cell: Cell
    heading: Heading | None
    kind: Literal["lay"] = "lay"


Event = Ready | Draw | Lay
TrailMatch = Match[Trail, Event]


def shuffled_piles(
    count: int, rng: random.Random, rules: Rules = DEFAULT_RULES
) -> list[list[Card]]:
    """Return the shuffled deck, dealt into `count` piles."""
    deck = [card for card, copies in rules.deck.items() for _ in range(copies)]
    rng.shuffle(deck)
    return [deck[first::count] for first in range(count)]


def lay_event(seat: Seat, laid: Laid) -> Lay:
    return Lay(seat, laid.card, laid.cell, laid.heading)


def draw_event(trail: Trail, seat: Seat, *, own_first: bool = False) -> Draw:
    """Return a draw from the tallest pile, or with `own_first` from the seat's own while it lasts.

    With a pile each, two who draw at once on different devices are not both shown the same card.
    """
    sizes, own = [len(pile) for pile in trail.piles], trail.seats.index(seat)
    return Draw(seat, own if own_first and sizes[own] else sizes.index(max(sizes)))


def read_deal(data: Json, version: int) -> Json:
    if typed(data.get("rules", {}), dict, "rules").get("expedition") is True:
        require_version(version, 2)
    return {"piles": data["piles"]} if "piles" in data else {}


def seat_count(deal: Json) -> int:
    return len(FOUR_SEATS)


def start(setup: Setup) -> Trail:
    piles = field(setup.deal, "piles", list)
    for index, pile in enumerate(piles):
        for card in typed(pile, list, f"piles[{index}]"):
            typed(card, str, f"piles[{index}]")
    return Trail.new([player.seat for player in setup.players], piles, Rules(**setup.rules))


def read_event(data: Any) -> Event:
    match data:
        case ["ready", seat]:
            return Ready(typed(seat, int, "seat"))
        case ["draw", seat, pile]:
            return Draw(typed(seat, int, "seat"), typed(pile, int, "pile"))
        case ["lay", seat, card, [x, y], heading]:
            cell = typed(x, int, "x"), typed(y, int, "y")
            return Lay(typed(seat, int, "seat"), typed(card, str, "card"), cell, heading)
    raise Refusal("no_such_event", found=brief(data))


def apply(state: Trail, event: Event) -> Trail:
    if event.kind == "lay":
        return state.lay(event.seat, event.card, event.cell, event.heading)
    return state.draw(event.seat, event.pile) if event.kind == "draw" else state.ready(event.seat)


def options(state: Trail) -> list[Event]:
    if state.over:
        return []
    if not state.in_round:
        return [Ready(seat) for seat in state.seats if not state.seat_states[seat].ready]
    events: list[Event] = []
    stocked = tuple(map(bool, state.piles))
    for seat, seat_state in state.seat_states.items():
        events += draws(seat, stocked)
        for laid in state.lays(seat) if seat_state.hand else ():
            if not (laid.mistakes and state.rules.guided):
                events.append(lay_event(seat, laid))
    return events


@cache
def draws(seat: Seat, stocked: tuple[bool, ...]) -> tuple[Draw, ...]:
    """Return a draw from each pile that still has cards."""
    return tuple(Draw(seat, pile) for pile, has_cards in enumerate(stocked) if has_cards)


def summary(state: Trail) -> Json:
    bananas = {str(seat): seat_state.bananas for seat, seat_state in state.seat_states.items()}
    return {
        "over": state.over,
        "rounds": state.rounds,
        "captured": state.captured,
        "discarded": len(state.discards),
        "piles": [len(pile) for pile in state.piles],
        "hands": {
            str(seat): list(seat_state.hand) for seat, seat_state in state.seat_states.items()
        },
        "scores": {str(seat): score for seat, score in state.scores().items()},
        "places": {str(seat): place for seat, place in state.places().items()},
        **({"bananas": bananas} if state.rules.expedition else {}),
    }
