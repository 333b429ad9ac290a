"""Builds an earlier release of the site, which a benchmark uses as its baseline."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.tools.cache import cached
from game.tools.files import Files, read_folder
from game.tools.paths import ROOT

BASELINE = "555c680"  # the last release


def built_at(commit: str) -> Files:
    """Return the site's files as that commit builds them. They are cached for the next run."""
    whole_hash = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT).strip()
    return cached("baseline", [whole_hash], lambda: _build(whole_hash.decode()))


def _build(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for command in (
            ["git", "clone", "--quiet", "--no-checkout", str(ROOT), "."],
            ["git", "checkout", "--quiet", commit],
            [sys.executable, "-m", "game", "build", "--out", "site"],
        ):
            subprocess.run(command, cwd=folder, check=True, stdout=sys.stderr)
        return read_folder(Path(folder, "site"))
