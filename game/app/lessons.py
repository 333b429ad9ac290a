"""Which lessons this device has shown. Each comes once, in a game that was started here."""

from collections.abc import Iterable

from game.storage.documents import Store

SHOWN, OPENED = "lessons", "opened:"


class Lessons:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shown: set[str] = set()  # also where nothing can be stored
        self.opened: set[str] = set()  # the kinds of game whose save came from outside
        self.fit = False

    def note_origin(self, game: str, *, opened: bool) -> None:
        if opened:
            self.opened.add(game)
            self.store.put(OPENED + game, "true")
        else:
            self.opened.discard(game)
            self.store.remove(OPENED + game)

    def sit_down(self, game: str) -> None:
        self.fit = game not in self.opened and self.store.get(OPENED + game) is None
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
