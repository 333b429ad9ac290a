"""An earlier release of the site, to measure this one beside."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.tools.files import Files, read_folder
from game.tools.paths import ROOT

FIRST_RELEASE = "c14cff3"


def built_at(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for command in (
            ["git", "clone", "--quiet", "--no-checkout", str(ROOT), "."],
            ["git", "checkout", "--quiet", commit],
            [sys.executable, "-m", "game", "build", "--out", "site"],
        ):
            subprocess.run(command, cwd=folder, check=True, stdout=sys.stderr)
        return read_folder(Path(folder, "site"))
