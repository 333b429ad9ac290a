"""Speaks to screen readers through the page's live region.

Sentences gather into one announcement, so that quick bots cannot flood it.
"""

from collections.abc import Sequence

from game.app.ports import Page
from game.app.settings import CurrentSettings
from game.i18n.texts import Sentence
from game.play.clock import Clock
from game.ui.markup import h

GATHER = 2.5  # seconds
KEPT = 4  # announcements that stay in the region
MOST_REMARKS = 24  # in one announcement


class Narrator:
    def __init__(self, page: Page, clock: Clock, settings: CurrentSettings) -> None:
        self.page, self.clock, self.settings = page, clock, settings
        self.waiting: list[Sequence[Sentence]] = []
        self.told: list[tuple[int, str]] = []

    def say(self, sentences: Sequence[Sentence], *, now: bool) -> None:
        if now or not self.waiting:
            self.clock.after("narrator", 0 if now else GATHER, self.flush)
        self.waiting.append(sentences)

    def flush(self) -> None:
        worded = (self.settings.t(it) for remark in self.waiting[-MOST_REMARKS:] for it in remark)
        text = " ".join(it if it.endswith(tuple(".!?…")) else f"{it}." for it in worded)
        number = self.told[-1][0] + 1 if self.told else 0
        self.told, self.waiting = [*self.told, (number, text)][-KEPT:], []
        self.page.draw("spoken", h.div(*(h.p(text, key=key) for key, text in self.told)))
