"""Fetches what the page's start does not wait for: the late parts, and the code for devices."""

import sys
from collections.abc import Callable
from pathlib import Path

from pyscript import document, window

from game.devices.ports import Connector
from game.ui.patching import Node

LIBRARY = Path(__file__).parent.parent.parent


def fetch_part(name: str, then: Callable[[bool], None]) -> None:
    def fetched(files: Node) -> None:
        install(files)
        then(True)

    window.gorilaLoader.fetchArchive(f"{name}.tar").then(fetched, lambda _: then(False))


def load_devices(run: Callable[..., None], then: Callable[[Connector | None], None]) -> None:
    def fetched(script: Node, files: Node) -> None:
        install(files)
        from game.web.pairing import BrowserConnector

        then(BrowserConnector(script, run))

    fetching = window.gorilaLoader.fetchDevices()
    fetching.then(lambda parts: run(fetched, *parts), lambda _: run(then, None))


def install(files: Node) -> None:
    """Write fetched modules and data beside the others, and give the page any style sheets."""
    for name, content in files:
        if name.endswith(".css"):
            sheet = window.CSSStyleSheet.new()
            sheet.replaceSync(content.to_bytes().decode())
            document.adoptedStyleSheets.push(sheet)
        else:
            (LIBRARY / name).parent.mkdir(parents=True, exist_ok=True)
            (LIBRARY / name).write_bytes(content.to_bytes())
    sys.path_importer_cache.clear()  # `invalidate_caches` needs a module that does not ship
