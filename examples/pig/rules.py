"""The rules of Pig, as a `Rulebook`.

A player rolls as often as they dare, and then banks the sum. A 1 loses the sum and ends the turn.
"""

from typing import Any, Literal, NamedTuple

from game.core.fields import Json, field, typed
from game.core.match import Match, Setup
from game.refusal import Refusal, brief
from game.seats import FOUR_SEATS, Seat, left_of, rank

GOAL = 50
RULE_DEFAULTS: dict[str, bool] = {}
RULES_OMITTED_WHEN_OFF: tuple[str, ...] = ()
MARKS: tuple[str, ...] = ()


class Roll(NamedTuple):
    face: int
    kind: Literal["roll"] = "roll"


class Bank(NamedTuple):
    kind: Literal["bank"] = "bank"


class Pig(NamedTuple):
    scores: dict[Seat, int]
    turn: Seat | None  # None once the game is over
    at_stake: int = 0
    face: int | None = None  # of the last roll

    @property
    def over(self) -> bool:
        return self.turn is None

    def places(self) -> dict[Seat, int]:
        return rank({seat: (score,) for seat, score in self.scores.items()})


Event = Roll | Bank
PigMatch = Match[Pig, Event]


def read_deal(data: Json, version: int) -> Json:
    return {"first": field(data, "first", int)}


def seat_count(deal: Json) -> int:
    return len(FOUR_SEATS)


def start(setup: Setup) -> Pig:
    if (first := setup.deal["first"]) not in setup.players_at():
        raise Refusal("not_seated", seat=brief(first))
    return Pig(dict.fromkeys(setup.players_at(), 0), first)


def read_event(data: Any) -> Event:
    match data:
        case ["roll", face]:
            return Roll(typed(face, int, "roll"))
        case ["bank"]:
            return Bank()
    raise Refusal("no_such_event", found=brief(data))


def options(state: Pig) -> list[Event]:
    rolls: list[Event] = [] if state.over else [Roll(face) for face in range(1, 7)]
    return [*rolls, Bank()] if state.at_stake else rolls


def apply(state: Pig, event: Event) -> Pig:
    if state.turn is None or event not in options(state):
        raise Refusal("not_allowed")
    following = left_of(state.turn, tuple(state.scores))
    if isinstance(event, Bank):
        score = state.scores[state.turn] + state.at_stake
        return Pig(state.scores | {state.turn: score}, None if score >= GOAL else following)
    if event.face == 1:
        return Pig(state.scores, following, face=1)
    return state._replace(at_stake=state.at_stake + event.face, face=event.face)


def summary(state: Pig) -> Json:
    places = {str(seat): place for seat, place in state.places().items()}
    return {"over": state.over, "turn": state.turn, "places": places}
