"""Starts and stops the runs in the sandbox, and studies each one that ends."""

import json
from collections.abc import Callable, Iterator
from functools import partial

from game.play.clock import Clock, Job
from game.play.slices import work_through
from game.workshop.arena import limits
from game.workshop.arena.mistakes import Kind, Mistake
from game.workshop.costly import Costly, find_costly
from game.workshop.ports import Sandbox
from game.workshop.run import Run

# A bot that Python cannot stop from within, as in `sum(range(10**15))`, is stopped after
# this silence.
SILENT_SECONDS = limits.SECONDS + 3
STARTING_SECONDS = 120
MOST_EMPTY_REPORTS = 500  # in a second; more would only be meant to freeze the page


class Runs:
    def __init__(
        self, sandbox: Sandbox, clock: Clock, on_change: Job, on_end: Callable[[Run], None]
    ) -> None:
        self.sandbox, self.clock, self.on_change, self.on_end = sandbox, clock, on_change, on_end
        self.latest: Run | None = None
        self.earlier: Run | None = None  # the last complete one before it
        self.costly: list[Costly] | None = None  # None until the latest has been studied
        self.silence = self.empty_reports = 0

    @property
    def is_running(self) -> bool:
        return bool(self.latest and self.latest.is_running)

    def start(self, run: Run) -> None:
        self.forget()
        self.latest, self.silence = run, 0
        self.clock.after("watchdog", 1, partial(self.count_silence, run))
        request = json.dumps({"source": run.bot.source, "contest": run.contest})
        self.sandbox.run(
            request, *(partial(it, run) for it in (self.started, self.take, self.fail))
        )

    def stop(self) -> None:
        if self.latest and self.latest.is_running:
            self.latest.was_stopped = True
            self.end(self.latest)

    def forget(self) -> None:
        """Stop the latest run, and take its result away."""
        if self.is_running:
            self.close_sandbox()
        self.clock.cancel("study")
        if self.latest and self.latest.is_complete:
            self.earlier = self.latest
        self.latest = self.costly = None
        self.on_change()

    def started(self, run: Run) -> None:
        run.has_started, self.silence = True, 0
        self.on_change()

    def take(self, run: Run, report: str) -> None:
        before, self.silence = len(run.games), 0
        run.take(report)
        self.empty_reports += len(run.games) == before
        if self.empty_reports > MOST_EMPTY_REPORTS:
            run.void()
        if not run.is_running:
            self.end(run)
        elif len(run.games) > before:
            self.on_change()

    def fail(self, run: Run) -> None:
        run.mistake = Mistake(Kind.CRASHED if run.has_started else Kind.NOT_STARTED)
        self.end(run)

    def count_silence(self, run: Run) -> None:
        """Count the seconds of silence one by one, so that a device's sleep counts as one."""
        self.silence, self.empty_reports = self.silence + 1, 0
        if self.silence < (SILENT_SECONDS if run.has_started else STARTING_SECONDS):
            self.clock.after("watchdog", 1, partial(self.count_silence, run))
        else:
            run.mistake = Mistake(Kind.TOO_SLOW if run.has_started else Kind.NOT_STARTED)
            self.end(run)

    def void(self, run: Run) -> None:
        self.clock.cancel("study")
        run.void()
        self.end(run)

    def close_sandbox(self) -> None:
        self.clock.cancel("watchdog")
        self.sandbox.stop()
        self.clock.after("prepare", 0, self.sandbox.prepare)

    def end(self, run: Run) -> None:
        self.close_sandbox()
        if run.games and not run.mistake:
            work_through(self.clock, "study", self.study(run), lambda: None)
        self.on_end(run)
        self.on_change()

    def study(self, run: Run) -> Iterator[None]:
        found: list[Costly] = []
        try:
            yield from find_costly(run, found)
            self.costly = found
        except ValueError:
            self.void(run)
        self.on_change()
