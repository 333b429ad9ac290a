"""Baselines switch stacks as they start, which sometimes crashes Chromium's tab."""

import sys
from collections.abc import Callable
from typing import TypeVar

from playwright.sync_api import Error

T = TypeVar("T")


def again_if_crashed(baseline: str, visit: Callable[[], T]) -> T:
    """Once, and only for a baseline: a crash of today's Gorila must end the run."""
    try:
        return visit()
    except Error as error:
        if "crashed" not in error.message:
            raise
        print(f"The tab crashed on {baseline}; trying once more.", file=sys.stderr)
        return visit()
