"""Fetches the code for playing on several devices, which no start waits for."""

from collections.abc import Callable
from functools import partial
from importlib import invalidate_caches
from pathlib import Path

from pyscript import window

from game.app.party import DevicesFor
from game.ui.patching import Node

LIBRARY = Path(__file__).parent.parent.parent


def load_devices(then: Callable[[DevicesFor | None], None]) -> None:
    def install(parts: Node) -> None:
        script, archive = parts
        for name, content in script.untar(archive):
            (LIBRARY / name).parent.mkdir(exist_ok=True)
            (LIBRARY / name).write_bytes(content.to_bytes())
        invalidate_caches()
        from game.web.pairing import devices_for

        then(partial(devices_for, script))

    window.gorilaLoader.fetchDevices().then(install, lambda _: then(None))
