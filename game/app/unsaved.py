"""Tells the players what could not be stored, and keeps trying to store it."""

from functools import partial

from game.app import dialogs
from game.app.overlays import Overlay, View
from game.play.clock import Clock
from game.storage.storage import Storage

RETRY = 3  # seconds, as no event says that room has been made


class UnsavedNotice:
    def __init__(self, storage: Storage, notice: Overlay, clock: Clock) -> None:
        self.storage, self.notice, self.clock = storage, notice, clock
        self.parts: set[str] = set()
        self.view: View | None = None
        self.will_retry = False

    def update(self) -> None:
        """Show what is unsaved. A closed notice comes back only when there is more of it."""
        before, self.parts = self.parts, self.storage.unsaved()
        is_shown = self.view is not None and self.notice.view is self.view
        if self.parts - before or (is_shown and self.parts != before):
            self.view = partial(dialogs.unsaved, parts=self.parts) if self.parts else None
            self.notice.show(self.view)
        if self.parts and not self.will_retry:
            self.will_retry = True
            self.clock.after("store again", RETRY, self.retry)

    def retry(self) -> None:
        self.will_retry = False
        self.storage.sync()
