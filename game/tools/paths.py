"""Where the build finds its inputs."""

from pathlib import Path

TOOLS = Path(__file__).resolve().parent
PACKAGE = TOOLS.parent
ROOT = PACKAGE.parent

STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
LOCK_FILE = ROOT / "package-lock.json"
CACHE = ROOT / "build" / "cache"

PREBUILT_SITE = TOOLS / "prebuilt"  # only in an installed wheel
