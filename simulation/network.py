"""A seeded network that delays, reorders, repeats and loses what it carries, and can be cut."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from game.play.clock import Job
from simulation.time import Time

Run = Callable[[Job], object]


class Weather(NamedTuple):
    delay: float = 0.005  # seconds, one way
    jitter: float = 0  # up to so many more
    loss: float = 0
    repeats: float = 0


class End:
    """A `game.devices.ports.Peer`."""

    def __init__(self, network: "Network", run: Run) -> None:
        self.network, self.clock = network, network.time.clock(run)
        self.other: End | None = None
        self.cut = self.closed = False
        self.on_described: Callable[[str], None] = lambda _: None
        self.on_open: Callable[[], None] = lambda: None
        self.on_text: Callable[[object], None] = lambda _: None
        self.on_end: Callable[[], None] = lambda: None

    def accept(self, answer: str) -> None:
        """These ends are joined by their network."""

    def soon(self, job: Job, seconds: float) -> None:
        if not self.closed:
            self.clock.after(f"packet {next(self.network.packets)}", seconds, job)

    def send(self, text: object) -> None:
        rng, weather, other = self.network.rng, self.network.weather, self.other
        if not other or self.cut or other.cut:
            return
        for _ in range((rng.random() >= weather.loss) + (rng.random() < weather.repeats)):
            other.soon(lambda: other.on_text(text), weather.delay + rng.random() * weather.jitter)

    def close(self) -> None:
        self.closed = True
        self.clock.cancel_all()
        if (other := self.other) and not (self.cut or other.cut):
            other.soon(lambda: other.on_end(), self.network.weather.delay)  # noqa: PLW0108


class Network:
    def __init__(self, time: Time, rng: Random, weather: Weather) -> None:
        self.time, self.rng, self.weather, self.packets = time, rng, weather, count()

    def pair(self, run_one: Run, run_other: Run) -> tuple[End, End]:
        one, other = End(self, run_one), End(self, run_other)
        one.other, other.other = other, one
        return one, other
