"""All that the page knows of a game."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from game.core.fields import Json
from game.core.match import AnyMatch, E, Match, Rulebook, S, Setup
from game.core.settings import Preset, Settings
from game.i18n.texts import Sentence, Texts
from game.play.controller import Controller
from game.play.display import Display
from game.play.players import Participant
from game.play.referee import N, Procedure, Referee, W
from game.seats import Seat
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element


class Study(Protocol):
    """The analysis of a finished match, worked out in steps too small to freeze the page."""

    @property
    def mistakes(self) -> Collection[int]:
        """The positions in which one was made."""

    def step(self) -> bool:
        """Whether it is done."""

    def view(self, t: Texts, index: int) -> Element: ...

    def lesson_at(self, t: Texts, index: int) -> tuple[Element, Sequence[Sentence]] | None:
        """At a mistake, a picture and words in place of the usual ones."""


class Choice(Protocol):
    """What a person chose, in winning chance."""

    @property
    def seat(self) -> Seat: ...

    @property
    def is_real(self) -> bool: ...

    @property
    def lost(self) -> float: ...


class Question(Protocol):
    """A position in which to find the best move."""

    match: AnyMatch

    @property
    def right(self) -> bool | None:
        """Of the first answer, once there is one."""

    def tap(self, tap: Tap) -> None: ...

    def press(self, key: Key) -> bool: ...

    def position(self) -> list[Sentence]: ...

    def words(self) -> list[Sentence]: ...

    def board(self, t: Texts) -> Element: ...

    def options(self, t: Texts) -> Element: ...


class Puzzles(NamedTuple):
    of_day: Callable[[date, Display], Question]
    extra: Callable[[int, Display], Question]  # from 1
    extras: int


class Definition(NamedTuple, Generic[S, E, W, N]):
    rulebook: Rulebook[S, E]
    procedure: Procedure[S, E, W, N]
    controller: Callable[
        [Referee[S, E, W, N], Display, Iterable[Participant[S, W]]], Controller[S, E, W, N]
    ]

    options: dict[str, bool]  # switches that are fixed when a game starts, beside its rules
    options_of: Callable[[Match[S, E], N], dict[str, bool]]  # as a running game has them
    presets: Mapping[str, Preset]
    keys: Mapping[str, str]  # each with the text that explains it
    deal: Callable[[Sequence[Seat], Settings, Random], Json]
    deal_again: Callable[[Setup, Random], Json]
    actor: Callable[[S, E], Seat | None]  # whose event that is, from that state

    emblem: Callable[[], Element]
    thumbnail: Callable[[Match[S, E]], Element]  # a small picture of where it stands
    previews: Mapping[int, Callable[[], Element]]  # by the number of seats
    rules_page: Callable[[Texts], Element]
    still: Callable[[Texts, Match[S, E], int], Element]  # the picture after so many events
    act_out: Callable[[Display, Match[S, E], int], float]  # its motion, and the seconds that takes
    story: Callable[[Match[S, E], int], Sentence]  # the event that led to it
    position: Callable[[Match[S, E]], list[Sentence]]
    highlights: Callable[[Match[S, E]], dict[Seat, Sentence]]  # each player's best moment
    measures: Callable[[S], dict[str, dict[Seat, int]]]  # the ranking's columns, by text key
    appendix: Callable[[Texts, Match[S, E]], Element]  # what stands below the ranking
    debrief: Callable[[Texts, Match[S, E]], Element | None]  # what can be learned from it
    feats: Callable[[Match[S, E]], dict[Seat, dict[str, int]]]  # which may be records, by name

    study: Callable[[Match[S, E]], Study] | None = None
    choices: Callable[[Match[S, E]], Iterator[Choice]] = lambda _: iter(())
    questions: Callable[[Match[S, E], Display], Iterator[Question | None]] = lambda *_: iter(())
    was_helped: Callable[[N], bool] = lambda _: False
    had_real_die: Callable[[N], bool] = lambda _: False
    preferences: Mapping[str, bool] = {}  # switches that can change during a game
    why_over: Callable[[S], Sequence[Sentence]] = lambda _: ()  # unless that goes without saying
    first_game: Mapping[str, bool] = {}  # rules for a device's first, unless they have been chosen
    has_handicap: bool = False
    late_files: tuple[str, ...] = ()  # see `game.core.assets`
    files_for: Callable[[S], tuple[str, ...]] = lambda _: ()  # those of them that a match needs
    warm_up: Callable[[S], Iterator[object]] = lambda _: iter(())  # unpacks those, in steps

    @property
    def room(self) -> int:
        return max(self.previews)


AnyDefinition = Definition[Any, Any, Any, Any]
