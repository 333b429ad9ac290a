"""Reads the file that a player has chosen, and saves one to their device."""

from collections.abc import Callable
from functools import partial

from game.app.ports import Device
from game.refusal import Refusal
from game.storage.backup.reading import size_limit


class Files:
    def __init__(self, device: Device, run: Callable[..., None]) -> None:
        self.device, self.run = device, run

    def read_chosen(self, then: Callable[[bytes | Refusal], None]) -> None:
        # One byte over the limit is enough to know that a file is too large.
        self.device.read_chosen_file(lambda start: size_limit(start) + 1, partial(self.run, then))

    def save(self, kind: str, text: str, suffix: str = "") -> None:
        """Save a file that is named after its kind and the day, and never after a player."""
        self.device.download(f"gorila-{kind}-{self.device.today()}{suffix}.json", text)
