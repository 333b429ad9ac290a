"""The live region. Sentences gather into one announcement, so that bots cannot flood it."""

from collections.abc import Callable, Sequence

from game.app.ports import Page
from game.i18n.texts import Sentence, Texts
from game.play.clock import Clock
from game.ui.markup import h

GATHER = 2.5  # seconds
KEPT = 4
MOST_REMARKS = 24


class Narrator:
    def __init__(self, page: Page, clock: Clock, texts: Callable[[], Texts]) -> None:
        self.page, self.clock, self.texts = page, clock, texts
        self.waiting: list[Sequence[Sentence]] = []
        self.told: list[tuple[int, str]] = []

    def say(self, sentences: Sequence[Sentence], *, now: bool) -> None:
        if now or not self.waiting:
            self.clock.after("narrator", 0 if now else GATHER, self.flush)
        self.waiting.append(sentences)

    def flush(self) -> None:
        worded = (self.texts()(it) for remark in self.waiting[-MOST_REMARKS:] for it in remark)
        text = " ".join(it if it.endswith(tuple(".!?…")) else f"{it}." for it in worded)
        number = self.told[-1][0] + 1 if self.told else 0
        self.told, self.waiting = [*self.told, (number, text)][-KEPT:], []
        self.page.draw("spoken", h.div(*(h.p(text, key=key) for key, text in self.told)))
