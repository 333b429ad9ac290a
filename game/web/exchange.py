"""Records coming in and going out: links, files, past games, and saves that were set aside."""

from collections.abc import Callable

from game.records.links import short_fragment
from game.records.parsing import check_size
from game.records.reading import read
from game.refusal import Refusal
from game.screens import dialogs
from game.screens.history import history_sheet
from game.screens.widgets import button
from game.storage import history
from game.table import AnyMatch, Data
from game.web import address, device
from game.web.clock import Job
from game.web.dom import Node, find
from game.web.session import Session


class Exchange:
    def __init__(self, session: Session, run: Callable[[Job], None]) -> None:
        self.session, self.run = session, run
        self.stage, self.dialog, self.shelf = session.stage, session.dialog, session.shelf

    def actions(self) -> dict[str, Callable[[Data], None]]:
        return {
            "open": lambda _: self.dialog.open(lambda: dialogs.opener(self.stage.t)),
            "open-pasted": lambda _: self.open(find("[data-pasted]").value),
            "open-file": lambda _: self.open_file(find("#dialog input[type=file]")),
            "share": lambda _: self.share(),
            "download": lambda _: self.download(),
            "history": lambda _: self.show_history(),
            "watch-past": lambda data: self.watch_past(data["link"]),
            "clear-history": lambda _: self.clear_history(),
            "download-aside": lambda data: self.download_aside(data["key"]),
            "discard-aside": lambda data: self.discard_aside(data["key"]),
        }

    # In

    def open(self, source: bytes | str, *, push: bool = True) -> None:
        try:
            match = read(source)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.offer(match, push=push)

    def refuse(self, refusal: Refusal) -> None:
        """In the sheet for opening, if that is where it came from, so what was pasted stays."""
        stage = self.stage
        if find("[data-pasted]"):
            self.dialog.show(lambda: dialogs.opener(stage.t, stage.t.refusal(refusal)))
        else:
            self.dialog.open(
                lambda: dialogs.message(stage.t, stage.t("open.failed"), stage.t.refusal(refusal))
            )

    def offer(self, match: AnyMatch, *, push: bool) -> None:
        session, game = self.session, match.setup.game
        current = session.saves.unfinished(game)
        if current is None:
            session.play(match, push=push)
        elif current.match.text() == match.text():
            session.go(address.Place("table", game), push=push)
        else:
            self.dialog.open(
                lambda: dialogs.question(
                    self.stage.t, "ask.open", button(self.stage.t("ask.open.watch"), "only-watch")
                ),
                {
                    "confirm": lambda: session.play(match),
                    "only-watch": lambda: session.watch(match),
                },
            )

    def open_file(self, field: Node) -> None:
        if not (file := field.files.item(0)):
            return
        field.value = ""  # or choosing the same file again, once mended, would do nothing
        try:
            check_size(file.size)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        file.arrayBuffer().then(
            lambda buffer: self.run(lambda: self.open(buffer.to_bytes())),
            lambda error: self.run(lambda: self.refuse(Refusal("unreadable", why=str(error)))),
        )

    # Out

    def share(self) -> None:
        if not (match := self.session.match):
            return
        link, stage = address.link_to(short_fragment(match)), self.stage

        def copied(worked: bool) -> None:
            if find("textarea[data-link]"):
                outcome = "share.copied" if worked else "share.not_copied"
                self.dialog.show(lambda: dialogs.share(stage.t, link, stage.t(outcome)))

        copy = {"copy": lambda: device.copy(find("textarea[data-link]"), copied)}
        self.dialog.open(lambda: dialogs.share(stage.t, link), copy)

    def download(self) -> None:
        """No player's name goes into a file's name."""
        if match := self.session.match:
            device.download(f"gorila-{match.setup.game}-{device.today()}.json", match.text() + "\n")

    # Kept

    def show_history(self) -> None:
        past, aside = history.load(self.shelf), self.shelf.kept_aside()
        self.dialog.open(lambda: history_sheet(self.stage.t, past, aside))

    def watch_past(self, link: str) -> None:
        try:
            self.session.watch(read(link))
        except Refusal as refusal:
            self.refuse(refusal)

    def clear_history(self) -> None:
        self.erase(lambda: history.write(self.shelf, history.History()))

    def download_aside(self, key: str) -> None:
        device.download(f"gorila-kept-{device.today()}.json", self.shelf.store.get(key) or "")

    def discard_aside(self, key: str) -> None:
        self.erase(lambda: self.shelf.discard(key))

    def erase(self, job: Job) -> None:
        def confirmed() -> None:
            job()
            self.show_history()

        self.dialog.open(
            lambda: dialogs.question(self.stage.t, "ask.erase"), {"confirm": confirmed}
        )
