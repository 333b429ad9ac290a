"""Fetches the code for playing on several devices, which the page's start does not wait for."""

import sys
from collections.abc import Callable
from pathlib import Path

from pyscript import window

from game.devices.ports import Connector
from game.ui.patching import Node

LIBRARY = Path(__file__).parent.parent.parent


def load_devices(run: Callable[..., None], then: Callable[[Connector | None], None]) -> None:
    fetching = window.gorilaLoader.fetchDevices()
    fetching.then(lambda parts: run(lambda: then(install(parts, run))), lambda _: run(then, None))


def install(parts: Node, run: Callable[..., None]) -> Connector:
    """Write the fetched modules beside the others, and return the browser's connector."""
    script, archive = parts
    for name, content in script.untar(archive):
        (LIBRARY / name).parent.mkdir(parents=True, exist_ok=True)
        (LIBRARY / name).write_bytes(content.to_bytes())
    sys.path_importer_cache.clear()  # `invalidate_caches` needs a module that does not ship
    from game.web.pairing import BrowserConnector

    return BrowserConnector(script, run)
