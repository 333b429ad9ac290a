"""Retries a visit to stock PyScript, which sometimes crashes Chromium's tab as it starts."""

import sys
from collections.abc import Callable
from typing import TypeVar

from playwright.sync_api import Error

T = TypeVar("T")


def again_if_crashed(baseline: str, visit: Callable[[], T]) -> T:
    """Return what `visit` returns, calling it once more if the tab crashed.

    Use it only for a baseline, since a crash of Gorila's own page must end the run.
    """
    try:
        return visit()
    except Error as error:
        if "crashed" not in error.message:
            raise
        print(f"The tab crashed on {baseline}; trying once more.", file=sys.stderr)
        return visit()
