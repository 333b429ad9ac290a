"""All that the page knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from game.core.fields import Json
from game.core.match import E, Match, Rulebook, S, Setup
from game.core.settings import Preset, Settings
from game.i18n.texts import Sentence, Texts
from game.play.controller import Controller
from game.play.host import Host
from game.play.referee import N, Procedure, Referee, W
from game.seats import Seat
from game.ui.markup import Element


class Study(Protocol):
    """The analysis of a finished match, worked out in steps too small to freeze the page."""

    def step(self) -> bool:
        """Whether it is done."""

    def view(self, t: Texts, index: int) -> Element: ...


class Definition(NamedTuple, Generic[S, E, W, N]):
    rulebook: Rulebook[S, E]
    procedure: Procedure[S, E, W, N]
    controller: Callable[[Referee[S, E, W, N], Host], Controller[S, E, W, N]]

    options: dict[str, bool]  # switches that are fixed when a game starts, beside its rules
    options_of: Callable[[Match[S, E], N], dict[str, bool]]  # as a running game has them
    presets: Mapping[str, Preset]
    keys: Mapping[str, str]  # each with the text that explains it
    deal: Callable[[Sequence[Seat], Settings, Random], Json]
    deal_again: Callable[[Setup, Random], Json]

    emblem: Callable[[], Element]
    preview: Callable[[], Element]
    rules_page: Callable[[Texts], Element]
    still: Callable[[Texts, Match[S, E], int], Element]  # the picture after so many events
    story: Callable[[Match[S, E], int], Sentence]  # the event that led to it
    position: Callable[[Match[S, E]], list[Sentence]]
    highlights: Callable[[Match[S, E]], dict[Seat, Sentence]]  # each player's best moment
    measures: Callable[[S], dict[str, dict[Seat, int]]]  # the ranking's columns, by text key
    appendix: Callable[[Texts, Match[S, E]], Element]  # what stands below the ranking

    study: Callable[[Match[S, E]], Study] | None = None
    preferences: Mapping[str, bool] = {}  # switches that can change during a game
    why_over: Callable[[S], Sequence[Sentence]] = lambda _: ()  # unless that goes without saying
    first_game: Mapping[str, bool] = {}  # rules for a device's first, unless they have been chosen
    has_handicap: bool = False
    late_files: tuple[str, ...] = ()  # see `game.core.assets`


AnyDefinition = Definition[Any, Any, Any, Any]
