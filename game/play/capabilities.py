"""What a game may give beyond its core. The page leaves out whatever a game does not have."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import Any, Protocol

from game.core.match import AnyMatch
from game.i18n.texts import Sentence, Texts
from game.play.display import Display
from game.seats import Seat
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element


class Study(Protocol):
    """The analysis of a finished match, worked out in steps too small to freeze the page."""

    @property
    def mistakes(self) -> Collection[int]:
        """The positions, by their number of events, in which a mistake was made."""

    def step(self) -> bool:
        """Do a little more of the work, and return True once it is all done."""

    def view(self, t: Texts, index: int) -> Element: ...

    def lesson_at(self, t: Texts, index: int) -> tuple[Element, Sequence[Sentence]] | None:
        """Return a picture and words that explain the mistake at a position, if there is one."""


class Choice(Protocol):
    """How well a person chose one move."""

    @property
    def seat(self) -> Seat: ...

    @property
    def is_real(self) -> bool:
        """Whether the moves differed enough for the choice to matter."""

    @property
    def lost(self) -> float:
        """The chance of winning that the move gave away, against the best one."""


class Question(Protocol):
    """A position in which to find the best move."""

    match: AnyMatch

    @property
    def right(self) -> bool | None:
        """Whether the first answer was right, or None until there is one."""

    @property
    def answer_letter(self) -> str | None:
        """The letter of the first move that was tried."""

    def recall(self, letter: str) -> None:
        """Show an answer that was given earlier, with no sound or motion."""

    def tap(self, tap: Tap) -> None: ...

    def press(self, key: Key) -> bool: ...

    def position(self) -> list[Sentence]: ...

    def words(self) -> list[Sentence]:
        """Return a headline and the sentences below it."""

    def board(self, t: Texts) -> Element: ...

    def options(self, t: Texts) -> Element: ...


class Review(Protocol):
    """Judges the moves of a finished game, for the review and for a person's skill."""

    def study(self, match: AnyMatch) -> Study: ...

    def choices(self, match: AnyMatch) -> Iterator[Choice]: ...

    def questions(self, match: AnyMatch, display: Display) -> Iterator[Question | None]:
        """Yield the game's most telling moments, and None for each step of the search."""


class Puzzles(Protocol):
    """A game's puzzles, numbered from 1. `face` is what the solver's pieces wear."""

    per_day: int
    extras: int  # how many there are beside the daily ones

    def of_day(self, day: date, number: int, face: str, display: Display) -> Question: ...

    def extra(self, number: int, face: str, display: Display) -> Question: ...


class Records(Protocol):
    """The figures in which a person can beat their own best."""

    def __call__(self, match: AnyMatch, /) -> dict[Seat, dict[str, int]]:
        """Return each seat's figures in a finished match, by name."""


class Downloads(Protocol):
    """Data files that the page fetches only once it is ready. See `game.core.assets`."""

    files: tuple[str, ...]

    def needed_for(self, state: Any) -> tuple[str, ...]: ...

    def unpack(self, state: Any) -> Iterator[object]:
        """Unpack the files that a match needs, in small steps."""
