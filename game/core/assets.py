"""Data files that the page fetches once it is ready, so that they never delay its start.

Each is named by its path in the `game` package.
"""

from pathlib import Path

_delivered: dict[str, bytes] = {}
_failed: set[str] = set()


def deliver(name: str, data: bytes) -> None:
    _delivered[name] = data


def fail(name: str) -> None:
    _failed.add(name)


def has_failed(name: str) -> bool:
    """Whether a try has, and none has succeeded."""
    return name in _failed and not is_available(name)


def is_available(name: str) -> bool:
    return name in _delivered or _on_disk(name).is_file()


def read(name: str) -> bytes:
    return _delivered[name] if name in _delivered else _on_disk(name).read_bytes()


def _on_disk(name: str) -> Path:
    return Path(__file__).parent.parent / name
