"""The live region. Sentences gather into one announcement, so that bots cannot flood it."""

from game.markup import h
from game.web.clock import Clock
from game.web.dom import Region

GATHER = 2.5  # seconds
KEPT = 4
MOST_SENTENCES = 24


class Narrator:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.region = Region("#spoken")
        self.waiting: list[str] = []
        self.told: list[tuple[int, str]] = []

    def say(self, sentence: str, *, now: bool) -> None:
        if now or not self.waiting:
            self.clock.after("narrator", 0 if now else GATHER, self.flush)
        self.waiting.append(sentence if sentence.endswith(tuple(".!?…")) else f"{sentence}.")

    def flush(self) -> None:
        number = self.told[-1][0] + 1 if self.told else 0
        self.told = [*self.told, (number, " ".join(self.waiting[-MOST_SENTENCES:]))][-KEPT:]
        self.waiting = []
        self.region.show(h.div(*(h.p(text, key=key) for key, text in self.told)))
