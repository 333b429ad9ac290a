"""A game is its record: a set-up and a list of events."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.fields import Json, compact
from game.refusal import Refusal
from game.seats import Player, Seat

VERSION = 2  # the newest that can be read
RULES_OF_VERSION_2 = {"expedition"}  # an older Gorila refuses their very names
MAX_EVENTS = 100_000


class State(Protocol):
    @property
    def over(self) -> bool: ...

    def places(self) -> dict[Seat, int]: ...


class Event(Protocol):
    """A named tuple. Its last field names its kind, so that no two kinds ever compare equal."""

    def __iter__(self) -> Iterator[object]: ...


S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


def event_json(event: Event) -> list[object]:
    *fields, kind = event
    return [kind, *fields]


class Setup(NamedTuple):
    """All of a record but its events."""

    game: str
    players: tuple[Player, ...]
    rules: Mapping[str, bool]  # a missing rule has its default
    deal: Json  # the game's own fields: who starts, or the piles

    @property
    def version(self) -> int:
        """The lowest that can hold it, so that an older Gorila still opens what it can play."""
        casual = any(player.bot == "casual" for player in self.players)
        return 2 if casual or any(map(self.rules.get, RULES_OF_VERSION_2)) else 1

    def to_json(self) -> Json:
        return {
            "format": f"gorila/{self.game}",
            "version": self.version,
            "players": [player.to_json() for player in self.players],
            "rules": {k: on for k, on in self.rules.items() if on or k not in RULES_OF_VERSION_2},
            **self.deal,
        }


class Rulebook(Protocol[S, E]):
    """What a game's `record` module gives, so that its records can be replayed."""

    RULE_DEFAULTS: dict[str, bool]
    DEAL_FIELDS: tuple[str, ...]

    def start(self, setup: Setup) -> S: ...

    def read_event(self, data: Any) -> E: ...

    def apply(self, state: S, event: E) -> S: ...

    def options(self, state: S) -> Sequence[E]:
        """Every legal event. Short links count on the order, so it must never change."""

    def summary(self, state: S) -> Json: ...


class Match(Generic[S, E]):
    """`states[n]` is the state after `n` events, so undo and stepping back cost nothing."""

    def __init__(self, rulebook: Rulebook[S, E], setup: Setup, events: Iterable[E] = ()) -> None:
        self.rulebook, self.setup = rulebook, setup
        self.players = {player.seat: player for player in sorted(setup.players)}
        self.events: list[E] = []
        self.states = [rulebook.start(setup)]
        self._head = compact(setup.to_json())[:-1]
        self._written = 0, ""  # how many events have been turned into JSON, and that text
        self.picks: list[tuple[int, int]] = []  # each event's place among so many options
        for event in events:
            self.add(event)

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def full(self) -> bool:
        """Whether it would go on, but has room for no more events."""
        return len(self.events) >= MAX_EVENTS and not self.state.over

    def add(self, event: E) -> None:
        if len(self.events) >= MAX_EVENTS:
            raise Refusal("too_many_events", limit=MAX_EVENTS)
        self.states.append(self.rulebook.apply(self.states[-1], event))
        self.events.append(event)

    def rewind(self, length: int) -> None:
        """Keep only the first `length` events."""
        del self.events[length:], self.states[length + 1 :], self.picks[length:]
        self._written = 0, ""

    def until(self, length: int) -> "Match[S, E]":
        """A copy with only the first `length` events."""
        earlier = Match(self.rulebook, self.setup)
        earlier.players = self.players
        earlier.events, earlier.states = self.events[:length], self.states[: length + 1]
        return earlier

    def work_out_picks(self, most: int = MAX_EVENTS) -> bool:
        """For so many more events; whether that was all. A link needs them, and they are slow."""
        for index in range(len(self.picks), len(self.events))[:most]:
            options = self.rulebook.options(self.states[index])
            self.picks.append((options.index(self.events[index]), len(options)))
        return len(self.picks) == len(self.events)

    def summary(self) -> Json:
        return self.rulebook.summary(self.state)

    def text(self) -> str:
        """The record as JSON. It is saved after every event, so only new ones are encoded."""
        count, events = self._written
        if fresh := compact([*map(event_json, self.events[count:])])[1:-1]:
            events = f"{events},{fresh}" if events else fresh
            self._written = len(self.events), events
        return f'{self._head},"events":[{events}]}}'


AnyMatch = Match[Any, Any]
