"""A game's procedure: which seat may ask for what, and which event comes of it.

The rules say which events are legal. The procedure adds what only a table knows, such as that
nobody may choose their own roll.
"""

from collections.abc import Collection
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.fields import Json
from game.core.match import E, Match, Rulebook, S, State, event_json
from game.core.settings import Settings
from game.play.commands import W
from game.refusal import Refusal
from game.seats import Seat

N = TypeVar("N")  # a game's notes: what its table remembers beside the record


class Ruling(NamedTuple, Generic[E, N]):
    """The outcome of an intent that the procedure allows."""

    notes: N
    event: E | None = None
    back_to: int | None = None  # for an undo: how many events stay
    outdates: bool = True  # whether requests that were made before it no longer count


class Procedure(Protocol[S, E, W, N]):
    """A game gives one as a module, or uses `TakingTurns`."""

    def judge(
        self, match: Match[S, E], notes: N, seat: Seat | None, intent: W, chance: Random
    ) -> Ruling[E, N]:
        """Return the ruling on an intent, or refuse it. Nothing is changed."""

    def read_intent(self, data: Any) -> W:
        """Return the intent that another device has written with `event_json`."""

    def needs_confirmation(self, before: S, after: S) -> bool:
        """Return True if a guest must not show this step until the host has allowed it."""

    def actor(self, state: S, event: E) -> Seat | None:
        """Return the seat that plays this event from this state."""

    def opening_notes(self, match: Match[S, E], settings: Settings) -> Json:
        """Return the saved form of the notes with which a game starts."""

    def read_notes(self, saved: Json, match: Match[S, E]) -> N:
        """Return the notes that `write_notes` has saved, or refuse damaged ones."""

    def write_notes(self, notes: N) -> Json: ...

    def was_helped(self, notes: N) -> bool:
        """Return True if a player has had help, so that the game sets no records."""

    def marks(self, notes: N) -> tuple[str, ...]:
        """Return the names of whatever else the history should say of how it was played."""


class StateWithTurn(State, Protocol):
    @property
    def turn(self) -> Seat | None: ...


T = TypeVar("T", bound=StateWithTurn)


class ByChance(NamedTuple):
    """The intent to play an event of this kind, whose first field is left to chance."""

    kind: str


class TakingTurns(Generic[T, E]):
    """The procedure of a game in which only the seat on turn acts, and there are no notes."""

    def __init__(self, rulebook: Rulebook[T, E], by_chance: Collection[str] = ()) -> None:
        """An intent is an event, or a `ByChance` for the kinds of event in `by_chance`."""
        self.rulebook, self.by_chance = rulebook, by_chance

    def judge(
        self,
        match: Match[T, E],
        notes: None,
        seat: Seat | None,
        intent: E | ByChance,
        chance: Random,
    ) -> Ruling[E, None]:
        if seat is None or seat != match.state.turn:
            raise Refusal("game_over" if match.state.over else "not_your_turn")
        kind = event_json(intent)[0]
        if not isinstance(intent, ByChance):
            if kind in self.by_chance:
                raise Refusal("not_allowed")
            return Ruling(None, intent)
        legal = ((event_json(event), event) for event in self.rulebook.options(match.state))
        outcomes = {data[1]: event for data, event in legal if data[0] == kind}
        if kind not in self.by_chance or not outcomes:
            raise Refusal("not_allowed")
        return Ruling(None, outcomes[chance.choice([*outcomes])])

    def read_intent(self, data: Any) -> E | ByChance:
        if data in ([kind] for kind in self.by_chance):
            return ByChance(*data)
        return self.rulebook.read_event(data)

    def needs_confirmation(self, before: T, after: T) -> bool:
        return after.over

    def actor(self, state: T, event: E) -> Seat | None:
        return state.turn

    def opening_notes(self, match: Match[T, E], settings: Settings) -> Json:
        return {}

    def read_notes(self, saved: Json, match: Match[T, E]) -> None:
        return None

    def write_notes(self, notes: None) -> Json:
        return {}

    def was_helped(self, notes: None) -> bool:
        return False

    def marks(self, notes: None) -> tuple[str, ...]:
        return ()
