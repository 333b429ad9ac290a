"""The sheet that shows a link, to be copied or sent. Games, results and bots are shared in it."""

from functools import partial
from typing import NamedTuple

from game.app.overlays import Actions, Dialog
from game.app.ports import Device
from game.i18n.texts import Texts
from game.play.clock import Job
from game.ui.actions import PageAction
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button


class ShareSheet(NamedTuple):
    text: str  # what is copied
    explanation: str  # the key of the text above it
    label: str  # the key of its name for a screen reader
    send: Job | None  # opens the device's own sheet, if that can be done
    rows: int = 4
    can_download: bool = False

    def open(self, dialog: Dialog, device: Device) -> None:
        def after_copying(worked: bool) -> None:
            if dialog.answers is answers:  # this sheet is still open
                outcome = "share.copied" if worked else "share.not_copied"
                dialog.show(partial(self.view, outcome=outcome))

        answers: Actions = {
            PageAction.COPY: lambda _: device.copy_link(after_copying),
            PageAction.SEND: lambda _: self.send() if self.send else None,
        }
        dialog.open(self.view, answers)

    def view(self, t: Texts, outcome: str | None = None) -> Element:
        """`outcome` is the key of the text that says whether copying has worked."""
        download = button(t("download"), PageAction.DOWNLOAD, sign="download")
        return sheet(
            t,
            t("share"),
            h.p(t(self.explanation)),
            h.textarea(
                self.text,
                readonly=True,
                rows=self.rows,
                aria_label=t(self.label),
                data_link=True,
                translate="no",
            ),
            actions(
                button(t("share.send"), PageAction.SEND, sign="share") if self.send else None,
                button(t("share.copy"), PageAction.COPY, cls="button primary", data_focus=True),
                download if self.can_download else None,
            ),
            h.p(t(outcome) if outcome else "", role="status", cls="outcome"),
        )
