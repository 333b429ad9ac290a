"""Works out the records and the marks of finished games, while nobody waits for them."""

from collections.abc import Iterator
from contextlib import suppress

from game import catalog
from game.app.late import LateFiles
from game.app.slices import REST, can_study, once_loaded, work_through
from game.play.definition import Choice
from game.play.host import Clock, Job
from game.records.links import unfold
from game.refusal import Refusal
from game.seats import Seat
from game.storage.chronicle import Chronicle
from game.storage.history import Played
from game.storage.skill import marks_for


class Scribe:
    def __init__(self, past: Chronicle, late: LateFiles, clock: Clock) -> None:
        self.past, self.late, self.clock = past, late, clock
        self.put_off: list[Played] = []  # until a file has come
        self.on_news: Job = lambda: None
        self.busy = False

    def wake(self) -> None:
        """What it does not get to, as the page closes, is still there on the next visit."""
        self.put_off = []
        if not self.busy:
            self.busy = True
            work_through(self.clock, "scribe", self.study_all(), lambda: None, REST)

    def next_game(self) -> Played | None:
        waiting = (it for it in reversed(self.past.load().games) if not it.studied)
        return next((it for it in waiting if it not in self.put_off), None)

    def study_all(self) -> Iterator[object]:
        try:
            while played := self.next_game():
                yield from self.study(played)
                self.on_news()
        finally:
            self.busy = False

    def study(self, played: Played) -> Iterator[object]:
        records: dict[Seat, dict[str, int]] = {}
        choices: list[Choice] = []
        with suppress(Refusal):  # a damaged link says so when it is opened
            for match in unfold(played.link):  # noqa: B007 - the last is whole
                yield None
            game = catalog.GAMES[match.setup.game]
            records = game.feats(match)
            if played.kind == "own" and not match.setup.stand_ins:
                self.late.fetch_for(match)
                if not can_study(match):
                    self.put_off.append(played)
                    return
                yield from once_loaded(match)
                for choice in game.choices(match):
                    choices.append(choice)
                    yield None
        yield None
        marks = marks_for(played.day, played.id, choices)
        if played in (history := self.past.load()).games:  # not erased or replaced meanwhile
            self.past.put(history.having_studied(played, records, marks))
