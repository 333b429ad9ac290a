"""The built site, for every test that needs it."""

import os
from pathlib import Path

import pytest

from game.tools.cache import exclusively
from game.tools.output import write_site
from game.tools.site import build


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of the built site, made once for the run and shared by its workers."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    folder = run_folder / "site"
    with exclusively("tests"):
        if not folder.exists():
            write_site(build(), folder)
    return folder
