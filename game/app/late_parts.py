"""Fetches a game's late part or the puzzles when first wanted, and holds back what needs them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import catalog
from game.app import dialogs
from game.app.overlays import Actions, Dialog
from game.play.clock import Clock, Job
from game.storage.ledger.ledger import Ledger
from game.ui.actions import PageAction

TIMER, UNTIL_TELLING = "late part", 0.4  # seconds


class Waiting(NamedTuple):
    part: str
    job: Job
    on_failure: Job


class LateParts:
    """A late part also waits for the ledger, which knows how far each person has come in it."""

    def __init__(
        self,
        fetch: Callable[[str, Callable[[bool], None]], None],
        run: Callable[..., None],
        ledger: Ledger,
        dialog: Dialog,
        clock: Clock,
    ) -> None:
        self.fetch, self.run, self.ledger, self.dialog, self.clock = (
            fetch,
            run,
            ledger,
            dialog,
            clock,
        )
        self.asked: set[str] = set()
        self.missing = set(catalog.LATE_PARTS)
        self.waiting: Waiting | None = None
        self.on_settled: Job | None = None

    def is_ready(self, part: str) -> bool:
        return part not in catalog.LATE_PARTS or (
            self.ledger.is_loaded and part not in self.missing
        )

    def prefetch(self, part: str) -> None:
        if part in self.missing - self.asked:
            self.asked.add(part)
            self.fetch(part, partial(self.run, self._fetched, part))

    def once_ready(self, part: str | None, job: Job, on_failure: Job = lambda: None) -> None:
        """Call a job as soon as a part can be shown. It replaces any job that was waiting."""
        self._stop_waiting()
        if part is None or self.is_ready(part):
            job()
        else:
            self.waiting = Waiting(part, job, on_failure)
            self.clock.after(TIMER, UNTIL_TELLING, partial(self._tell, part))
            self.prefetch(part)

    def once_settled(self, job: Job) -> None:
        """Call a job as soon as nothing waits. Until then the page's loading bar says enough."""
        if self.waiting:
            self.on_settled = job
            self.clock.cancel(TIMER)
        else:
            job()

    def update(self) -> None:
        """Call the waiting job if its time has come. This follows each tap and timer."""
        if (waiting := self.waiting) and self.is_ready(waiting.part):
            self._stop_waiting()
            waiting.job()
        if (job := self.on_settled) and not self.waiting:
            self.on_settled = None
            job()

    def _tell(self, part: str) -> None:
        self.dialog.open(partial(dialogs.fetching, part=part), back=self._stop_waiting)

    def _stop_waiting(self) -> None:
        if self.waiting:
            self.waiting = None
            self.clock.cancel(TIMER)
            if self.dialog.back == self._stop_waiting:
                self.dialog.withdraw()

    def _fetched(self, part: str, worked: bool) -> None:
        self.asked.discard(part)
        if worked:
            self.missing.discard(part)
        elif (waiting := self.waiting) and waiting.part == part:
            self._stop_waiting()
            waiting.on_failure()
            again: Actions = {PageAction.CONFIRM: lambda _: self._try_again(waiting)}
            self.dialog.open(partial(dialogs.not_fetched, part=part), again)

    def _try_again(self, waiting: Waiting) -> None:
        self.dialog.withdraw()
        self.once_ready(*waiting)
