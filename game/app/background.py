"""Does long work in short slices, between which the page takes taps."""

from collections.abc import Iterator

from game import catalog
from game.core import assets
from game.core.match import AnyMatch
from game.play.clock import Clock, Job

SLICE, REST, WAIT_FOR_ASSETS = 0.004, 0.02, 0.2  # seconds


def files_for(match: AnyMatch) -> tuple[str, ...]:
    """Return the names of the data files that bots and analysis need for a match."""
    downloads = catalog.GAMES[match.setup.game].downloads
    return downloads.needed_for(match.state) if downloads else ()


def can_study(match: AnyMatch) -> bool:
    return all(map(assets.is_available, files_for(match)))


def download_has_failed(match: AnyMatch) -> bool:
    return any(map(assets.has_failed, files_for(match)))


def work_through(
    clock: Clock, timer: str, steps: Iterator[object], after_slice: Job, rest: float = 0
) -> None:
    """Take all the steps of an iterator, with `rest` seconds between slices.

    A step that yields False must wait for a download. Cancelling the timer only holds the work.
    """

    def work() -> None:
        until = clock.now() + SLICE
        for step in steps:
            if step is False or clock.now() >= until:
                clock.after(timer, WAIT_FOR_ASSETS if step is False else rest, work)
                break
        after_slice()

    clock.after(timer, rest, work)


def once_loaded(match: AnyMatch) -> Iterator[object]:
    """Yield steps that wait for a match's data files, and then unpack them."""
    while not can_study(match):
        yield False
    if downloads := catalog.GAMES[match.setup.game].downloads:
        yield from downloads.unpack(match.state)
