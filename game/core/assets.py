"""Access to large data files, such as a bot's weights, named by their path in `game/`.

CPython reads them from disk. The page fetches them once it is ready, so that they never delay its
start, and hands them over with `deliver`.
"""

from pathlib import Path

_delivered: dict[str, bytes] = {}
_failed: set[str] = set()


def deliver(name: str, data: bytes) -> None:
    """Keep the contents of a file that the page has fetched."""
    _delivered[name] = data


def fail(name: str) -> None:
    """Note that a file could not be fetched."""
    _failed.add(name)


def has_failed(name: str) -> bool:
    """Return True if fetching a file has failed, and no later try has succeeded."""
    return name in _failed and not is_available(name)


def is_available(name: str) -> bool:
    return name in _delivered or _on_disk(name).is_file()


def read(name: str) -> bytes:
    return _delivered[name] if name in _delivered else _on_disk(name).read_bytes()


def _on_disk(name: str) -> Path:
    return Path(__file__).parent.parent / name
