"""Long work in slices, between which the page takes taps."""

from collections.abc import Iterator

from game import catalog
from game.core import assets
from game.core.match import AnyMatch
from game.play.clock import Clock, Job

SLICE, REST, WAIT_FOR_ASSETS = 0.004, 0.02, 0.2  # seconds


def files_for(match: AnyMatch) -> tuple[str, ...]:
    return catalog.GAMES[match.setup.game].files_for(match.state)


def can_study(match: AnyMatch) -> bool:
    return all(map(assets.is_available, files_for(match)))


def download_has_failed(match: AnyMatch) -> bool:
    return any(map(assets.has_failed, files_for(match)))


def work_through(
    clock: Clock, timer: str, steps: Iterator[object], after_slice: Job, rest: float = 0
) -> None:
    """A step that gives False could not be taken yet. Cancelling the timer only holds the work."""

    def work() -> None:
        until = clock.now() + SLICE
        for step in steps:
            if step is False or clock.now() >= until:
                clock.after(timer, WAIT_FOR_ASSETS if step is False else rest, work)
                break
        after_slice()

    clock.after(timer, rest, work)


def once_loaded(match: AnyMatch) -> Iterator[object]:
    while not can_study(match):
        yield False
    yield from catalog.GAMES[match.setup.game].warm_up(match.state)
