"""Fetches the code for playing on several devices, which no start waits for."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pyscript import window

from game.app.party import Devices, DevicesFor
from game.app.session import Session
from game.ui.actions import Tap
from game.ui.patching import Node

LIBRARY = Path(__file__).parent.parent.parent


def load_devices(then: Callable[[DevicesFor | None], None]) -> None:
    fetching = window.gorilaLoader.fetchDevices()
    fetching.then(lambda parts: then(partial(installed, parts)), lambda _: then(None))


def installed(
    parts: Node, session: Session, run: Callable[..., None], act: Callable[[Tap], None]
) -> Devices:
    script, archive = parts
    for name, content in script.untar(archive):
        (LIBRARY / name).parent.mkdir(parents=True, exist_ok=True)
        (LIBRARY / name).write_bytes(content.to_bytes())
    sys.path_importer_cache.clear()  # `invalidate_caches` needs a module that does not ship
    from game.devices import feature
    from game.web.pairing import BrowserRadio

    return feature.Devices(session, run, act, BrowserRadio(script, run))
