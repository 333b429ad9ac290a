"""Settings and fixtures for all tests: their order, a time limit, seeded bots, the built site."""

import os
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.core import assets
from game.play import players
from game.tools.cache import exclusively
from game.tools.output import write_site
from game.tools.site import build

SLOW_SECONDS = 900  # a first build may fetch its packages


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Mark the tests that need a browser or a build as slow, and run them first.

    The quick tests then fill the end of the run, so that all workers finish together.
    """
    for item in items:
        if "site" in item.fixturenames or item.path.parent.name == "browser":
            item.add_marker("slow")
        if item.get_closest_marker("slow"):
            # A signal cannot interrupt Playwright, so this ends the test's whole worker.
            item.add_marker(pytest.mark.timeout(SLOW_SECONDS, method="thread"))
    items.sort(key=lambda item: item.path.parent.name not in {"browser", "tools"})


@pytest.fixture(autouse=True)
def seeded_bots(monkeypatch: pytest.MonkeyPatch) -> None:
    seeds = count()
    monkeypatch.setattr(players, "Random", lambda: Random(next(seeds)))


@pytest.fixture(autouse=True)
def no_failed_downloads(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(assets, "_failed", set())


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Return the folder of the built site, which is built once and shared by all workers."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    folder = run_folder / "site"
    with exclusively("tests"):
        if not folder.exists():
            write_site(build(), folder)
    return folder
