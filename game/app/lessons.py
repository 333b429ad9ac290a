"""Which lessons this device has shown. Each comes once, in a game that was started here."""

from collections.abc import Iterable

from game.storage.documents import Store

SHOWN = "lessons"


class Lessons:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shown: set[str] = set()  # also where nothing can be stored
        self.fit = False

    def sit_down(self, *, visiting: bool) -> None:
        self.fit = not visiting
        self.shown.update((self.store.get(SHOWN) or "").split())

    def first_new(self, fitting: Iterable[str]) -> str | None:
        lesson = next((it for it in fitting if it not in self.shown), None) if self.fit else None
        if lesson:
            self.shown.add(lesson)
            self.store.put(SHOWN, " ".join(sorted(self.shown)))
        return lesson

    def start_over(self) -> None:
        self.shown.clear()
        self.store.remove(SHOWN)
