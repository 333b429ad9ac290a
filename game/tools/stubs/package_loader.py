"""Ships as `pyodide._package_loader`, with only what Pyodide asks of it as it starts.

The page installs no packages, and the real one imports every kind of archive and compression.
"""

from pathlib import Path

# As the real one does: a snapshot expects Python to have met Pyodide's objects in this order.
from pyodide_js import loadedPackages  # noqa: F401

SITE_PACKAGES = Path("/lib/gorila")
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """Do nothing, as no package is installed."""
