"""Sharing a link: by the device's own sheet where there is one, and always by ours."""

from game.app.overlays import Actions, View
from game.app.screens import dialogs
from game.app.session import Session
from game.ui.actions import PageAction


def share(session: Session, title: str, about: str, link: str, copied: str | None = None) -> None:
    """`copied` is what the sheet offers for copying, unless that is a game's link."""
    dialog, device = session.dialog, session.ports.device
    can_send = link.startswith("http") and device.can_share()

    def sheet(outcome: str | None = None) -> View:
        text, is_a_game = copied or link, copied is None
        return lambda t: dialogs.share(t, text, outcome, can_send=can_send, is_a_game=is_a_game)

    def after_copying(worked: bool) -> None:
        if dialog.answers is answers:  # it is still this sheet
            dialog.show(sheet("share.copied" if worked else "share.not_copied"))

    answers: Actions = {
        PageAction.COPY: lambda _: device.copy_link(after_copying),
        PageAction.SEND: lambda _: device.share(title, about, link),
    }
    dialog.open(sheet(), answers)
    if can_send:
        device.share(title, about, link)
