"""Slow build steps are done once for each set of inputs, even when several builds run at once."""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.tools.files import Files, read_folder, write_files
from game.tools.paths import CACHE

KEPT_RESULTS = 4  # for each step: enough to go back and forth between branches
LOCK_PATIENCE_SECONDS = 900


def cached(step: str, inputs: Iterable[bytes | Path], make: Callable[[], Files]) -> Files:
    """What `make` returns, reused for as long as `inputs` hold the same bytes."""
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
    digest = hashlib.sha256()
    for part in parts:
        digest.update(
            hashlib.sha256(part.read_bytes() if isinstance(part, Path) else part).digest()
        )
    return digest.hexdigest()[:12]


@contextmanager
def exclusively(name: str) -> Iterator[None]:
    """A lock between processes. SQLite's works on every system, and dies with its holder."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / f"{name}.lock", timeout=LOCK_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
