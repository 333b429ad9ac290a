"""The part of playing on several devices that is always loaded.

It fetches the rest when a player first asks for it, and tells a guest who has lost their host.
"""

import re
from collections.abc import Callable
from typing import Protocol

from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.devices.cut_off import cut_off
from game.devices.ports import Connector
from game.i18n.texts import Texts, sentence
from game.play.commands import Leave
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element
from game.ui.sheets import message
from game.ui.widgets import button

INVITATION = re.compile(r"(?:#|%23)join(?:=|%3D)")
LONGEST_MESSAGE = 10_000  # characters round an invitation
NEED_LOADING = (
    PageAction.TOGETHER,
    PageAction.START_TOGETHER,
    PageAction.DEVICES,
    PageAction.INVITE,
    PageAction.JOIN,
    PageAction.RETURN,
)


class Loaded(Protocol):
    """What `game.devices.feature` gives, once it has been fetched."""

    def tap(self, tap: Tap) -> None: ...

    def join(self, code: str) -> None: ...


def holds_invitation(text: str) -> bool:
    return bool(INVITATION.search(text, 0, LONGEST_MESSAGE))


class DevicesEntry:
    def __init__(
        self,
        open_table: OpenTable,
        dialog: Dialog,
        load: Callable[[Callable[[Connector | None], None]], None],
        make: Callable[[Connector], Loaded],
    ) -> None:
        """`load` fetches the code, and `make` can be called once it has."""
        self.open_table, self.dialog, self.load, self.make = open_table, dialog, load, make
        self.loaded: Loaded | None = None

    def actions(self) -> Actions:
        return {
            **dict.fromkeys(NEED_LOADING, self.tap),
            PageAction.PART: lambda _: self.open_table.send(Leave()),
            PageAction.CARRY_ON: lambda _: self.carry_on(),
        }

    def tap(self, tap: Tap) -> None:
        self.once_loaded(lambda devices: devices.tap(tap))

    def try_to_join(self, text: str) -> bool:
        """Follow the invitation in a text. Return False if there is none."""
        if found := holds_invitation(text):
            self.once_loaded(lambda devices: devices.join(text))
        return found

    def once_loaded(self, job: Callable[[Loaded], None]) -> None:
        if self.loaded:
            job(self.loaded)
            return
        answers: Actions = {PageAction.CONFIRM: lambda _: self.once_loaded(job)}

        def fetched(connector: Connector | None) -> None:
            if connector and not self.loaded:
                self.loaded = self.make(connector)
            if self.dialog.answers is not answers:  # nobody is waiting any more
                return
            if self.loaded:
                job(self.loaded)
            else:
                self.dialog.show(loading_failed)

        self.dialog.open(lambda t: message(t, "devices", sentence("devices.loading")), answers)
        self.load(fetched)

    def check_link(self) -> None:
        """Ask a guest who has no host what to do, whenever no other sheet is open."""
        table = self.open_table.table
        if table and not self.dialog.is_open and self.open_table.role.is_cut_off(table):
            self.dialog.open(cut_off)

    def carry_on(self) -> None:
        """Make a guest's copy a game of this device's own."""
        if table := self.open_table.table:
            self.open_table.role.leave()
            self.open_table.adopt(table)


def loading_failed(t: Texts) -> Element:
    again = button(t("failure.retry"), PageAction.CONFIRM, cls="button primary")
    return message(t, "devices", sentence("devices.failed"), again)
