"""Simulated time for tests and benchmarks, which passes only when `Time.wait` is called."""

from collections.abc import Callable

from game.play.clock import Job

MOST_TIMERS = 100_000  # in one wait


class Time:
    """The time that several clocks share, with all their timers."""

    def __init__(self) -> None:
        self.now = 0.0
        self.timers: dict[tuple[Clock, str], tuple[float, Job]] = {}

    def clock(self, run: Callable[[Job], object] = lambda job: job()) -> "Clock":
        return Clock(self, run)

    def wait(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        """Run the timers that fall due in these seconds, and stop early once `until()` is true."""
        end = self.now + seconds
        for _ in range(MOST_TIMERS):
            if until():
                return
            first = min(self.timers, key=lambda timer: self.timers[timer][0], default=None)
            if first is None or self.timers[first][0] > end:
                self.now = end
                return
            self.now, job = self.timers.pop(first)
            first[0].run(job)
        raise AssertionError("Timers go on setting each other, and no time passes")


class Clock:
    """A fake of the browser's clock, with named timers in simulated time."""

    def __init__(self, time: Time, run: Callable[[Job], object]) -> None:
        self.time, self.run = time, run

    @property
    def running(self) -> list[str]:
        return [name for clock, name in self.time.timers if clock is self]

    def now(self) -> float:
        return self.time.now

    def after(self, timer: str, seconds: float, then: Job) -> None:
        self.cancel(timer)
        self.time.timers[self, timer] = self.time.now + seconds, then

    def cancel(self, timer: str) -> None:
        self.time.timers.pop((self, timer), None)

    def cancel_all(self) -> None:
        for timer in self.running:
            self.cancel(timer)
