"""Shares a game as a link or a file, and a puzzle's result as a sentence."""

from collections.abc import Callable
from functools import partial

from game.app.files import Files
from game.app.overlays import Actions, Dialog
from game.app.ports import Address, Device
from game.app.settings import CurrentSettings
from game.app.share_sheet import ShareSheet
from game.core.match import AnyMatch
from game.i18n.verbatim import unmarked
from game.records.links import short_fragment
from game.ui.actions import PageAction
from game.ui.verdict import verdict


class Sharing:
    def __init__(
        self,
        device: Device,
        address: Address,
        files: Files,
        settings: CurrentSettings,
        dialog: Dialog,
        current_match: Callable[[], AnyMatch | None],
    ) -> None:
        self.device, self.address, self.files = device, address, files
        self.settings, self.dialog, self.current_match = settings, dialog, current_match

    def actions(self) -> Actions:
        return {
            PageAction.SHARE: lambda _: self.share_game(),
            PageAction.DOWNLOAD: lambda _: self.download(),
        }

    def share_game(self) -> None:
        if match := self.current_match():
            t, names = self.settings.t, tuple(match.players.values())
            about = verdict(t, match) if match.state.over else t("share.about", names=names)
            link = self.address.for_sharing() + short_fragment(match)
            self._share(t(f"{match.setup.game}.title"), unmarked(about), link, is_a_game=True)

    def share_result(self, about: str, link: str) -> None:
        self._share("Gorila", about, link, is_a_game=False)

    def download(self) -> None:
        if match := self.current_match():
            self.files.save(match.setup.game, match.text() + "\n")

    def _share(self, title: str, about: str, link: str, *, is_a_game: bool) -> None:
        """Open our sheet, and the device's own over it if there is one."""
        can_send = link.startswith("http") and self.device.can_share()
        send = partial(self.device.share, title, about, link) if can_send else None
        if is_a_game:
            explanation = "share.text.code" if link.startswith("#") else "share.text"
            sheet = ShareSheet(link, explanation, "share.link", send, can_download=True)
        else:
            text = f"{about}\n{link}".strip()
            sheet = ShareSheet(text, "share.text.result", "puzzle.result", send, rows=5)
        sheet.open(self.dialog, self.device)
        if send:
            send()
