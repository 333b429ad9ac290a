"""Puts the built site into the wheel, so that an installed Gorila needs no Node."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrebuiltSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # that builds from the checkout, so that changes show
            return
        site = Path(self._scratch.name)
        command = [sys.executable, "-m", "game", "build", "--out", str(site)]
        subprocess.run(command, cwd=self.root, check=True)
        (site / ".gorila-files").unlink()
        build_data["force_include"][str(site)] = "game/tools/prebuilt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
