"""A seeded network whose links behave like a browser's reliable, ordered data channel.

A frame that is lost, or sent while its link is cut, is sent again after a growing pause, and holds
up all that follows it.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from game.play.clock import Job
from simulation.time import Time

Run = Callable[[Job], object]

# Seconds before a frame is sent again. With these, a link catches up about as Chromium's does.
FIRST_PAUSE, LONGEST_PAUSE = 0.4, 2.4


class Conditions(NamedTuple):
    """How slow and lossy a network is."""

    delay: float = 0.005  # seconds, one way
    jitter: float = 0  # up to so many seconds more
    loss: float = 0  # the share of frames that have to be sent again


class End:
    """One end of a link, which is a `game.devices.ports.Peer`. Set `cut` to break the link."""

    def __init__(self, network: "Network", run: Run) -> None:
        self.network, self.clock = network, network.time.clock(run)
        self.other: End | None = None
        self.cut = self.closed = False
        self.unsent: deque[object] = deque()
        self.last_arrival = 0.0  # of anything that this end has sent
        self.on_described: Callable[[str], None] = lambda _: None
        self.on_open: Callable[[], None] = lambda: None
        self.on_text: Callable[[object], None] = lambda _: None
        self.on_end: Callable[[], None] = lambda: None

    def accept(self, answer: str) -> None:
        """Do nothing, as `Network.pair` has joined the ends already."""

    def soon(self, job: Job, seconds: float) -> None:
        if not self.closed:
            self.clock.after(f"packet {next(self.network.packets)}", seconds, job)

    def send(self, text: object) -> None:
        if not self.closed:
            self.unsent.append(text)
            if len(self.unsent) == 1:
                self.transmit(FIRST_PAUSE)

    def close(self) -> None:
        self.closed = True
        self.clock.cancel_all()
        if other := self.reachable():
            self.deliver(other, lambda: other.on_end())  # noqa: PLW0108

    def reachable(self) -> "End | None":
        """Return the other end, unless the link is cut."""
        return self.other if self.other and not (self.cut or self.other.cut) else None

    def transmit(self, pause: float) -> None:
        """Send the waiting frames. If one does not get through, try again after `pause`."""
        while self.unsent:
            other = self.reachable()
            if not other or self.network.rng.random() < self.network.conditions.loss:
                self.soon(partial(self.transmit, min(2 * pause, LONGEST_PAUSE)), pause)
                return
            self.deliver(other, partial(other.receive, self.unsent.popleft()))
            pause = FIRST_PAUSE

    def deliver(self, other: "End", job: Job) -> None:
        """Run a job at the other end after the network's delay, and after all earlier ones."""
        now, conditions = self.clock.now(), self.network.conditions
        arrival = now + conditions.delay + self.network.rng.random() * conditions.jitter
        self.last_arrival = max(arrival, self.last_arrival + 1e-9)  # rounding must not swap two
        other.soon(job, self.last_arrival - now)

    def receive(self, text: object) -> None:
        self.on_text(text)


class Network:
    def __init__(self, time: Time, rng: Random, conditions: Conditions) -> None:
        self.time, self.rng, self.conditions, self.packets = time, rng, conditions, count()

    def pair(self, run_one: Run, run_other: Run) -> tuple[End, End]:
        """Return the two ends of a new link. Each calls its jobs through its own `run`."""
        one, other = End(self, run_one), End(self, run_other)
        one.other, other.other = other, one
        return one, other
