"""Runs the tests, after installing whatever they need.

python tests/run.py [--quick] [pytest's arguments]

With --quick, it runs only those that need neither a browser nor a build.
"""

import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.tools import node  # noqa: E402
from game.tools.browsers import system_chromium, system_firefox, system_webkit  # noqa: E402
from game.tools.errors import ToolError  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "installed.txt"
# Browser tests spend part of their time waiting, so three workers keep two cores busy. A worker
# takes a whole file, in the order of tests/conftest.py, so that the file's fixtures are made once.
IN_PARALLEL = ["-n3", "--dist=loadfile", "--no-loadscope-reorder"]


def main(arguments: list[str]) -> int:
    try:
        node.install_packages()
        install_python_packages()
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    if "--quick" in arguments:
        arguments = ["-m", "not slow", *(it for it in arguments if it != "--quick")]
    else:
        install_browsers()
    return subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, "-rfEs", *arguments], cwd=ROOT)


def install_python_packages() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted: list[str] = project["dependency-groups"]["dev"]
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_text().split() == wanted:
        return
    print(f"Installing the test tools into {VENV} (only this once)...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    run_module("pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
    INSTALLED.write_text("\n".join(wanted))


def install_browsers() -> None:
    """Install Playwright's build of each browser that the system lacks.

    A failure here is left for the browser tests to report.
    """
    found = {"chromium": system_chromium(), "firefox": system_firefox(), "webkit": system_webkit()}
    for name, path in found.items():
        if path is None:
            subprocess.call([PYTHON, "-m", "playwright", "install", name])


def run_module(*command: str) -> None:
    if subprocess.call([PYTHON, "-m", *command]):
        raise ToolError(f"`{' '.join(command[:2])}` failed, for the reason given above.")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
