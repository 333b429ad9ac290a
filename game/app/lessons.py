"""Remembers which of the beginner's lessons this device has shown, so that each comes once."""

from collections.abc import Iterable

from game.app.settings import CurrentSettings
from game.storage.documents import Store

KEY = "lessons"


class Lessons:
    def __init__(self, store: Store, settings: CurrentSettings) -> None:
        self.store, self.settings = store, settings
        self.shown: set[str] = set()  # kept in memory too, for where nothing can be stored
        self.fit_this_game = False

    @property
    def are_wanted(self) -> bool:
        return self.settings.value.on("lessons") and self.settings.value.pace > 0

    def open_game(self, *, from_link: bool) -> None:
        """Take note of a game that has been opened. One from a link gets no lessons."""
        self.fit_this_game = not from_link
        self.shown.update((self.store.get(KEY) or "").split())

    def is_due(self, lesson: str) -> bool:
        return self.are_wanted and self.fit_this_game and lesson not in self.shown

    def note_shown(self, lesson: str) -> None:
        self.shown.add(lesson)
        self.store.put(KEY, " ".join(sorted(self.shown)))

    def first_new(self, fitting: Iterable[str]) -> str | None:
        """Return the first of these that is due, and count it as shown."""
        if not (self.are_wanted and self.fit_this_game):
            return None  # finding what fits takes time
        if lesson := next(filter(self.is_due, fitting), None):
            self.note_shown(lesson)
        return lesson

    def start_over(self) -> None:
        self.shown.clear()
        self.store.remove(KEY)
