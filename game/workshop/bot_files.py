"""Opens, saves, shares and erases the bots, and keeps the editor in step with the open one."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import PureWindowsPath

from game.app.overlays import Actions, Dialog
from game.app.ports import Address, Device
from game.app.settings import CurrentSettings
from game.app.share_sheet import ShareSheet
from game.core.fields import without_surrogates
from game.core.names import tidied
from game.i18n.texts import reason_for, sentence
from game.play.clock import Job
from game.refusal import Refusal
from game.storage.ledger.bots import SavedBot
from game.ui import sheets
from game.ui.actions import PageAction, Tap
from game.workshop import links
from game.workshop.actions import Action
from game.workshop.arena import limits
from game.workshop.arena.source import MOST_BYTES, source_in
from game.workshop.lessons import STARTER
from game.workshop.library import Library
from game.workshop.ports import Editor
from game.workshop.views import bot_sheets


class BotFiles:
    def __init__(
        self,
        library: Library,
        editor: Editor,
        device: Device,
        address: Address,
        dialog: Dialog,
        settings: CurrentSettings,
        run: Callable[..., None],
        on_open: Job,
    ) -> None:
        """`on_open` is called whenever another bot has come into the editor."""
        self.library, self.editor, self.device, self.address = library, editor, device, address
        self.dialog, self.settings, self.run, self.on_open = dialog, settings, run, on_open
        self.is_foreign = False  # the open bot is a link's, and has not been changed
        self.name = ""  # what its name field was given as it opened
        self.latest_name = ""  # which that field holds now

    def actions(self) -> Actions:
        return {
            Action.BOTS: lambda _: self.show_list(),
            Action.RENAME: self.rename,
            PageAction.DOWNLOAD: lambda _: self.download(),
            PageAction.SHARE: lambda _: self.share(),
        }

    # Opening

    def open(self, bot: SavedBot, *, is_foreign: bool = False) -> None:
        self.library.current, self.name, self.is_foreign = bot, bot.name, is_foreign
        self.latest_name = bot.name
        self.editor.open(bot.source)
        self.dialog.withdraw()
        self.on_open()

    def open_new(self, name: str, source: str, *, is_foreign: bool = False) -> None:
        self.open(self.library.draft(name, source), is_foreign=is_foreign)

    def open_latest(self) -> None:
        starter = self.library.draft(self.settings.t("workshop.my_bot"), STARTER)
        self.open([*self.library.bots, starter][0])

    def open_link(self) -> None:
        """Open the bot that the address holds, if it holds one. This never runs it."""
        try:
            source = links.source_in_link(self.address.fragment())
        except Refusal as refusal:
            self.dialog.tell("workshop.not_opened", reason_for(refusal))
            return
        if source is not None:
            self.open_new(self.settings.t("workshop.from_link"), source, is_foreign=True)

    def open_file(self, path: str, data: bytes | Refusal) -> None:
        stem = tidied(without_surrogates(PureWindowsPath(path).stem))  # as every browser writes it
        try:
            if isinstance(data, Refusal):
                raise data
            self.open_new(stem or self.settings.t("workshop.from_file"), source_in(data))
            self.library.save(self.library.current)
        except Refusal as refusal:
            self.dialog.tell("workshop.not_opened", reason_for(refusal), self.show_list)

    def state(self) -> list[object]:
        """Return what a reload needs to show the same bot: its id, and all of a draft."""
        bot = self.library.current
        draft = [bot.name, bot.source, self.is_foreign] if self.library.is_draft else []
        return [bot.id, *draft]

    def reopen(self, state: object) -> None:
        """Open the bot of a `state`, or else the latest."""
        saved = {it.id: it for it in self.library.bots}
        match state:
            case [str(id_), *_] if id_ in saved:
                self.open(saved[id_])
            case [str(), str(name), str(source), bool(is_foreign)]:
                self.open_new(name, source, is_foreign=is_foreign)
            case _:
                self.open_latest()

    # Changing

    def edited(self) -> None:
        source = without_surrogates(self.editor.text())
        self.library.save(self.library.current._replace(source=source))
        self.is_foreign = False

    def refuse_length(self) -> None:
        refusal = Refusal("long_bot", limit=limits.SOURCE)
        self.dialog.tell("workshop", reason_for(refusal))

    def follow_other_tab(self) -> None:
        if without_surrogates(self.editor.text()) != self.library.current.source:
            self.editor.open(self.library.current.source)
        if self.latest_name != self.library.current.name:
            self.name = self.latest_name = self.library.current.name

    def rename(self, tap: Tap) -> None:
        name = tidied(without_surrogates(tap.data["value"])) or self.settings.t("workshop.my_bot")
        self.library.save(self.library.current._replace(name=name))
        self.latest_name = name

    def ask_to_erase(self) -> None:
        def erase(_: Tap) -> None:
            bot = self.library.current
            self.library.save(SavedBot(bot.id, "", "", bot.at, erased=True))
            self.open_latest()

        text = sentence("workshop.erase.text", name=self.library.current.name)
        question = partial(sheets.question, key="workshop.erase", text=text)
        self.dialog.open(question, {PageAction.CONFIRM: erase}, self.show_list)

    # Sheets and files

    def show_list(self) -> None:
        bots, current, t = self.library.bots, self.library.current, self.settings.t
        answers: Actions = {
            Action.BOT: lambda tap: self.open(self.library.by_id[tap.data["id"]]),
            Action.NEW: lambda _: self.open_new(t("workshop.my_bot"), STARTER),
            Action.OPEN_FILE: lambda tap: self.device.read_chosen_file(
                lambda start: MOST_BYTES + 1, partial(self.run, self.open_file, tap.data["value"])
            ),
            Action.ERASE: lambda _: self.ask_to_erase(),
        }
        self.dialog.open(lambda t: bot_sheets.bot_list(t, bots, current), answers)

    def download(self) -> None:
        bot = self.library.current
        stem = re.sub(r"\W+", "_", bot.name.lower()).strip("_")
        self.device.download(f"{stem or 'bot'}.py", bot.source)

    def share(self) -> None:
        link = self.address.for_sharing() + links.fragment_for(self.library.current.source)
        send = partial(self.device.share, "Gorila", self.settings.t("workshop"), link)
        sheet = ShareSheet(
            link, "workshop.share", "share", send if self.device.can_share() else None
        )
        sheet.open(self.dialog, self.device)
