"""Caches the results of slow build steps on disk, safely even when builds run at once."""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from game.tools.errors import ToolError
from game.tools.files import Files, read_folder, write_files
from game.tools.paths import CACHE

KEPT_RESULTS = 4  # for each step: enough to go back and forth between branches
LOCK_TRIES, LOCK_TRY_SECONDS = 900, 1


def cached(step: str, inputs: Iterable[bytes | Path], make: Callable[[], Files]) -> Files:
    """Return what `make` returns, reusing the result while `inputs` hold the same bytes."""
    result = CACHE / step / fingerprint(inputs)
    with exclusively(step):
        if not result.is_dir():
            unfinished = result.with_name("unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            write_files(make(), unfinished)
            unfinished.rename(result)
        result.touch()
        by_age = sorted(result.parent.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in by_age[:-KEPT_RESULTS]:
            shutil.rmtree(old)
        return read_folder(result)


def fingerprint(parts: Iterable[bytes | Path]) -> str:
    """Return a short hash of these bytes and of these files' contents."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(
            hashlib.sha256(part.read_bytes() if isinstance(part, Path) else part).digest()
        )
    return digest.hexdigest()[:12]


@contextmanager
def exclusively(name: str) -> Iterator[None]:
    """Hold a lock between processes. SQLite's works on every system, and dies with its holder."""
    with ExitStack() as held:
        try:
            CACHE.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(CACHE / f"{name}.lock", timeout=LOCK_TRY_SECONDS)
            _take(held.enter_context(closing(lock)))
        except (OSError, sqlite3.Error) as error:
            why = getattr(error, "strerror", None) or error
            raise ToolError(f"Cannot write to the build's cache, {CACHE}: {why}.") from error
        yield


def _take(lock: sqlite3.Connection) -> None:
    """Wait for the lock in short tries, as Ctrl+C has no effect while SQLite waits."""
    for tries_left in reversed(range(LOCK_TRIES)):
        try:
            lock.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
