"""The workshop's entry point. It gives the application its ports and the browser's events."""

from collections.abc import Callable
from random import SystemRandom

from pyscript import document
from pyscript.ffi import create_proxy

from game.app.ports import Ports
from game.i18n.texts import load_catalogues_from
from game.ui.actions import PageAction, Tap
from game.ui.keys import Key
from game.ui.markup import Element
from game.ui.patching import Node, Region
from game.web import address, device
from game.web.clock import BrowserClock
from game.web.database import IndexedDatabase
from game.web.dom import Listener, closest, data_of, dom, find, js, listen
from game.web.page import BrowserPage, root, shell
from game.web.store import LocalStore
from game.workshop.actions import Action
from game.workshop.app import Workshop
from game.workshop.arena import limits
from game.workshop.arena.bot import TICK_SECONDS, TICK_SIGNAL
from game.workshop.arena.reporting import FULL_SIGNAL
from game.workshop.ports import WorkshopPorts


class BrowserBench:
    def __init__(self, editor: Node) -> None:
        self.region, self.editor = Region(find("#bench"), dom), editor

    def draw(self, view: Element, editor_label: str) -> None:
        self.region.show(view)
        self.editor.attach(find("#editor"), editor_label)

    def show_page(self, language: str, theme: str, title: str, *, is_watching: bool) -> None:
        document.title = title
        shell.showPage(language, theme, is_watching)

    def reveal(self, selector: str) -> None:
        find(selector).scrollIntoView(js({"block": "nearest"}))

    def remembered(self) -> object:
        return shell.rememberedPlace()

    def remember(self, state: str, depth: int) -> None:
        shell.rememberPlace(state, depth)


class BrowserSandbox:
    """The `Sandbox` port, through static/workshop/sandbox.js."""

    def __init__(self, run: Callable[..., None]) -> None:
        self.listeners: dict[str, Callable[..., None]] = {}
        tell = create_proxy(lambda news, *more: run(self.listeners[news], *more))
        settings = {
            "megabytes": limits.MEGABYTES,
            "fullSignal": FULL_SIGNAL,
            "tickSignal": TICK_SIGNAL,
            "tickSeconds": TICK_SECONDS,
        }
        self.sandboxes = shell.createSandboxes(js(settings), tell)

    def prepare(self) -> None:
        self.sandboxes.prepare()

    def run(
        self,
        request: str,
        on_start: Callable[[], None],
        on_report: Callable[[str], None],
        on_failure: Callable[[], None],
    ) -> None:
        self.listeners = {"start": on_start, "report": on_report, "failure": on_failure}
        self.sandboxes.run(request)

    def stop(self) -> None:
        self.sandboxes.stop()


def main() -> None:
    def run(job: Callable[..., object], *arguments: object) -> None:
        app.run(job, *arguments)

    def nothing(*_: object) -> None:
        """The workshop is silent, as it may be open thirty times in one room."""

    load_catalogues_from(shell.catalogueFor)
    store, editor = LocalStore(shell.prefix), shell.createEditor(limits.SOURCE)
    ports = Ports(
        BrowserPage(),
        address,
        device,
        store,
        IndexedDatabase(shell.prefix),
        SystemRandom(),
        BrowserClock,
        play_sound=nothing,
        play_music=nothing,
        speak=nothing,
        keep_awake=nothing,
    )
    own = WorkshopPorts(BrowserBench(editor), editor, BrowserSandbox(run))
    app = Workshop(ports, own, root.lang)
    pass_on_events(app, store.prefix)
    app.open()


def pass_on_events(app: Workshop, prefix: str) -> None:
    def click(event: Node) -> None:
        if data := data_of(closest(event, "button[data-action]")):
            app.tap(Tap(data["action"], data))
        elif getattr(event.target, "id", None) == "dialog":  # its backdrop
            app.tap(Tap(PageAction.CLOSE, {}))

    def changed(event: Node) -> None:
        if field := closest(event, "[data-change]"):
            app.tap(Tap(field.dataset.change, data_of(field) | {"value": field.value}))

    def key_down(event: Node) -> None:
        key = Key(getattr(event, "key", "").lower(), getattr(event, "code", ""))
        is_for_button = key.text == " " and closest(event, "button")
        is_plain = not (event.ctrlKey or event.altKey or event.metaKey or is_for_button)
        if key.text == "enter" and (event.ctrlKey or event.metaKey) and not app.dialog.is_open:
            app.tap(Tap(Action.RUN, {}))
        elif is_plain and app.press(key.in_latin()):
            event.preventDefault()

    def stored(event: Node) -> None:
        if isinstance(event.key, str) and event.key.startswith(prefix):
            app.storage_changed([event.key.removeprefix(prefix)])

    listeners: dict[str, Listener] = {
        "input": changed,
        "keydown": key_down,
        "storage": stored,
        "pageshow": lambda event: app.storage.sync() if event.persisted else None,
        "visibilitychange": lambda _: None if document.hidden else app.storage.sync(),
        "close": lambda event: None if event.target.open else app.dialog.close(),
        "gorila:moved": lambda event: app.moved(event.detail),
        "gorila:edited": lambda _: app.edited(),
        "gorila:too-long": lambda _: app.files.refuse_length(),
    }
    listen(app.run, listeners, click)
