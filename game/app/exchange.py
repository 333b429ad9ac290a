"""Records coming in and going out: links, files, backups, and saves set aside."""

from collections.abc import Callable
from functools import partial

from game.app.backups.actions import Restoring, save_backup
from game.app.overlays import Actions
from game.app.screens import dialogs, keeping, ranking
from game.app.session import Session
from game.app.sharing import share
from game.app.together import holds_invitation
from game.core.match import AnyMatch
from game.i18n.texts import reason_for
from game.i18n.verbatim import unmarked
from game.records.links import short_fragment
from game.records.reading import contents, read
from game.refusal import Refusal
from game.storage.backup.reading import Backup, read_backup, size_limit
from game.ui.actions import PageAction


class Exchange:
    def __init__(
        self, session: Session, run: Callable[..., None], join: Callable[[str], None]
    ) -> None:
        self.session, self.run, self.dialog = session, run, session.dialog
        self.join = join
        self.page, self.device = session.ports.page, session.ports.device
        self.documents = session.storage.documents

    def actions(self) -> Actions:
        return {
            PageAction.OPEN: lambda _: self.dialog.open(dialogs.opener),
            PageAction.OPEN_PASTED: lambda _: self.open(self.page.pasted() or ""),
            PageAction.OPEN_FILE: lambda _: self.read_file(only_backup=False),
            PageAction.RESTORE: lambda _: self.read_file(only_backup=True),
            PageAction.BACKUP: lambda _: self.session.storage.tasks.add(self.back_up),
            PageAction.KEEP: lambda _: self.dialog.open(
                lambda t: keeping.keeping_sheet(t, self.device.way_to_install())
            ),
            PageAction.SHARE: lambda _: self.share(),
            PageAction.DOWNLOAD: lambda _: self.download(),
            PageAction.DOWNLOAD_ASIDE: lambda tap: self.save_file(
                "kept", self.documents.text(tap.data["key"]) or ""
            ),
            PageAction.RECOVER_ASIDE: lambda tap: self.open(
                self.documents.text(tap.data["key"]) or "", only_backup=True
            ),
        }

    # In

    def read_file(self, *, only_backup: bool) -> None:
        then = partial(self.run, partial(self.open, only_backup=only_backup))
        # One byte more is enough to know that it is too large.
        self.device.read_chosen_file(lambda start: size_limit(start) + 1, then)

    def open(
        self, source: bytes | str | Refusal, *, push: bool = True, only_backup: bool = False
    ) -> None:
        if isinstance(source, str) and holds_invitation(source):
            self.join(source)
            return
        try:
            if isinstance(source, Refusal):
                raise source
            opened: Backup | AnyMatch | None = read_backup(source)
            if only_backup and not opened:
                contents(source)  # which names the cause if the file is empty, or no JSON
                raise Refusal("not_a_backup")
            opened = opened or read(source)
        except Refusal as refusal:
            self.refuse(refusal, "backup.failed" if only_backup else "open.failed")
            return
        if isinstance(opened, Backup):
            Restoring(self.session, opened).begin()
        else:
            self.session.open_record(opened, push=push)

    def refuse(self, refusal: Refusal, title: str = "open.failed") -> None:
        """In the sheet for opening, if that is where it came from, so what was pasted stays."""
        why = reason_for(refusal)
        if self.page.pasted() is None:
            self.dialog.open(lambda t: dialogs.message(t, title, why))
        else:
            self.dialog.show(lambda t: dialogs.opener(t, why))

    # Out

    def share(self) -> None:
        if match := self.session.match:
            t, names = self.session.host.t, tuple(match.players.values())
            about = ranking.verdict(t, match) if match.state.over else t("share.about", names=names)
            link = self.session.ports.address.for_sharing() + short_fragment(match)
            share(self.session, t(f"{match.setup.game}.title"), unmarked(about), link)

    def download(self) -> None:
        if match := self.session.match:
            self.save_file(match.setup.game, match.text() + "\n")

    async def back_up(self) -> None:
        await save_backup(self.session)

    def save_file(self, kind: str, text: str) -> None:
        """No player's name goes into a file's name."""
        self.device.download(f"gorila-{kind}-{self.device.today()}.json", text)
