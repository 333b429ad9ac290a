"""The page's entry point. It gives the application its ports and the browser's events."""

import json
from functools import partial
from random import SystemRandom

from pyscript import window
from pyscript.ffi import create_proxy

from game.app.ports import Ports
from game.application import Application
from game.i18n.texts import load_catalogues_from, sentence
from game.ui.patching import Node
from game.web import address, device
from game.web.clock import BrowserClock
from game.web.database import IndexedDatabase
from game.web.dom import Listener, js, listen
from game.web.inputs import Inputs
from game.web.late_code import load_devices
from game.web.page import BrowserPage, note_zoom, root, shell
from game.web.sound import Speaker
from game.web.store import LocalStore
from game.web.voice import Voice
from game.web.wake_lock import WakeLock


def main() -> None:
    load_catalogues_from(shell.catalogueFor)
    page, store, lock = BrowserPage(), LocalStore(shell.prefix), WakeLock()
    voice = Voice()
    app = Application(
        Ports(
            page,
            address,
            device,
            store,
            IndexedDatabase(shell.prefix),
            SystemRandom(),
            BrowserClock,
            lambda sound, delay: speaker.play(sound, delay),  # noqa: PLW0108 - it is made next
            lambda tune: speaker.play_music(tune),  # noqa: PLW0108
            voice.speak,
            lock.want,
        ),
        load_devices,
    )
    speaker: Speaker = Speaker(app.clock)
    inputs = Inputs(app, page.double_taps)

    def finger_lifted(_: Node) -> None:
        """Start sound, speech and the wake lock, which Safari allows only from such an event."""
        if app.settings.value.on("sound"):
            speaker.unlock()
            voice.unlock()
        app.stage.note_activity()
        lock.ask()

    def record() -> str:
        match = app.open_table.current_match()
        return match.text() if match else "null"

    def pointer_up(event: Node) -> None:
        inputs.pointer_up(event)
        finger_lifted(event)

    def stored(event: Node) -> None:
        key = event.key if isinstance(event.key, str) else ""
        app.storage_changed(
            [key.removeprefix(store.prefix)] if key.startswith(store.prefix) else []
        )

    listeners: dict[str, Listener] = {
        **inputs.listeners(),
        **dict.fromkeys(("touchend", "keyup"), finger_lifted),
        "pointerup": pointer_up,
        "close": lambda _: None if page.dialog.open else app.dialog.close(),
        "gorila:moved": lambda event: app.arrival.moved(event.detail),
        "gorila:chosen": lambda event: app.choose(json.loads(event.detail)),
        "storage": stored,
        "pageshow": lambda event: app.storage_changed() if event.persisted else None,
        "visibilitychange": lambda _: app.visibility_changed(),
        "gorila:language-failed": lambda _: app.dialog.tell(
            "language.failed", sentence("language.failed.text")
        ),
    }
    listen(app.run, listeners, inputs.click)
    window.visualViewport.addEventListener("resize", create_proxy(lambda _: note_zoom()))
    note_zoom()
    window.gorila = js({})
    window.gorila.record = create_proxy(record)

    app.open(root.getAttribute("data-tapped") or None)
    device.ask_for_layout(partial(app.run, app.adopt_layout))
