"""The base of a game's input, which turns taps and keys into commands for the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from game.play.presenter import AnyPresenter
from game.ui.actions import Tap
from game.ui.keys import Key

P = TypeVar("P", bound=AnyPresenter)


class Input(ABC, Generic[P]):
    KEYS: ClassVar[Mapping[str, str]] = {}  # the game's keys, each with the text that explains it

    def __init__(self, presenter: P) -> None:
        self.presenter, self.table = presenter, presenter.table
        self.match, self.display = presenter.match, presenter.display

    @abstractmethod
    def tap(self, tap: Tap) -> None: ...

    def press(self, key: Key) -> bool:
        """Act on a key, and return True if it meant anything."""
        return False
