"""Runs Node and npm, which the build needs to fetch the runtime, bundle it and run Pyodide."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.tools.cache import exclusively
from game.tools.errors import ToolError
from game.tools.files import Files, read_folder, write_files
from game.tools.paths import LOCK_FILE, ROOT, TOOLS

OLDEST_NODE = 20
ADVICE = f"Install Node {OLDEST_NODE} or newer, with npm, from https://nodejs.org, and try again."


def install_packages() -> None:
    """Make node_modules match the lock file, against whose hashes npm checks each download."""
    with exclusively("npm"):
        if not _packages_match_lock_file():
            _find_node()
            print("Fetching PyScript and Pyodide (only this once)...", file=sys.stderr)
            _run([_find("npm"), "ci", "--include=dev"], "npm could not fetch the runtime")


def transform(script: str, task: str, files: Files) -> Files:
    """Run one of our Node scripts on a folder holding `files`, and return what it writes."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "in"), Path(scratch, "out")
        source.mkdir()
        target.mkdir()
        write_files(files, source)
        _run(
            [_find_node(), str(TOOLS / script), task, str(source), str(target)],
            f"{script} failed at its task '{task}'",
        )
        return read_folder(target)


def _packages_match_lock_file() -> bool:
    for folder, locked in json.loads(LOCK_FILE.read_bytes())["packages"].items():
        if not folder or locked.get("optional"):  # this project, or another system's binary
            continue
        installed = ROOT / folder / "package.json"
        if not installed.is_file():
            return False
        if json.loads(installed.read_bytes())["version"] != locked["version"]:
            return False
    return True


def _find_node() -> str:
    node = _find("node")
    version = _run([node, "--version"], "Node does not start").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Node {version} is too old to build the site. {ADVICE}")
    return node


def _find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise ToolError(f"Building the site needs Node, and `{program}` was not found. {ADVICE}")
    return path


def _run(command: list[str], failure: str) -> str:
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise ToolError(f"{failure}:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout
