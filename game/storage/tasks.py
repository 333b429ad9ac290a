"""Runs the coroutines that talk to the database, one at a time.

The database answers through callbacks. `asyncio` would need its event loop, which the page does
not ship and the tests' simulated time could not drive.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Task = Coroutine[Any, Any, object]


class Reply(Generic[T]):
    """`await Reply(ask)` calls `ask` with a callback, and gives what the callback receives."""

    def __init__(self, ask: Callable[[Callable[[T], None]], None]) -> None:
        self.ask = ask

    def __await__(self) -> Generator["Reply[T]", T, T]:
        return (yield self)


class TaskQueue:
    """Runs each task to its end before the next, so that none sees another's work half done."""

    def __init__(self, run: Callable[[Callable[[], object]], None]) -> None:
        """`run` calls each later step of a task, and deals with its errors."""
        self.run = run
        self.waiting: deque[Callable[[], Task]] = deque()
        self.current: Task | None = None

    def add(self, start: Callable[[], Task]) -> None:
        """Queue a task, unless it is waiting already."""
        if start not in self.waiting:
            self.waiting.append(start)
        self.start_next()

    def start_next(self) -> None:
        if self.current is None and self.waiting:
            self.current = self.waiting.popleft()()
            self.resume(self.current, None)

    def resume(self, task: Task, answer: object) -> None:
        try:
            task.send(answer).ask(lambda it: self.run(partial(self.resume, task, it)))
        except BaseException as ending:
            self.current = None
            self.start_next()
            if not isinstance(ending, StopIteration):
                raise
