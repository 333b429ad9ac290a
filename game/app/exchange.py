"""Records coming in and going out: links, files, backups, and saves set aside."""

from collections.abc import Callable
from functools import partial

from game.app.overlays import Actions
from game.app.place import Place, Where
from game.app.screens import dialogs, keeping, ranking
from game.app.session import Session
from game.app.sharing import share
from game.app.together import holds_invitation
from game.core.fields import Json
from game.core.match import AnyMatch
from game.i18n.texts import reason_for
from game.i18n.verbatim import unmarked
from game.records.links import short_fragment
from game.records.parsing import MAX_BYTES
from game.records.reading import contents, game_in
from game.refusal import Refusal
from game.storage import backup
from game.storage.saves import Origin
from game.ui.actions import PageAction, Tap


class Exchange:
    def __init__(
        self, session: Session, run: Callable[..., None], join: Callable[[str], None]
    ) -> None:
        self.session, self.run, self.dialog = session, run, session.dialog
        self.join = join
        self.page, self.device = session.ports.page, session.ports.device
        self.documents = session.keeper.documents

    def actions(self) -> Actions:
        return {
            PageAction.OPEN: lambda _: self.dialog.open(dialogs.opener),
            PageAction.OPEN_PASTED: lambda _: self.open(self.page.pasted() or ""),
            PageAction.OPEN_FILE: lambda _: self.read_file(only_backup=False),
            PageAction.RESTORE: lambda _: self.read_file(only_backup=True),
            PageAction.BACKUP: lambda _: self.back_up(),
            PageAction.KEEP: lambda _: self.dialog.open(
                lambda t: keeping.keeping_sheet(t, self.device.way_to_install())
            ),
            PageAction.SHARE: lambda _: self.share(),
            PageAction.DOWNLOAD: lambda _: self.download(),
            PageAction.DOWNLOAD_ASIDE: lambda tap: self.save_file(
                "kept", self.documents.store.get(tap.data["key"]) or ""
            ),
        }

    # In

    def read_file(self, *, only_backup: bool) -> None:
        then = partial(self.run, partial(self.open, only_backup=only_backup))
        self.device.read_chosen_file(MAX_BYTES + 1, then)  # enough to know that it is too large

    def open(
        self, source: bytes | str | Refusal, *, push: bool = True, only_backup: bool = False
    ) -> None:
        if isinstance(source, str) and holds_invitation(source):
            self.join(source)
            return
        try:
            if isinstance(source, Refusal):
                raise source
            is_backup = backup.is_backup(found := contents(source))
            if only_backup and not is_backup:
                raise Refusal("not_a_backup")
            opened = backup.read(found) if is_backup else game_in(found)
        except Refusal as refusal:
            self.refuse(refusal, "backup.failed" if only_backup else "open.failed")
            return
        if isinstance(opened, backup.Backup):
            self.restore(opened)
        else:
            self.offer(opened, push=push)

    def refuse(self, refusal: Refusal, title: str = "open.failed") -> None:
        """In the sheet for opening, if that is where it came from, so what was pasted stays."""
        why = reason_for(refusal)
        if self.page.pasted() is None:
            self.dialog.open(lambda t: dialogs.message(t, title, why))
        else:
            self.dialog.show(lambda t: dialogs.opener(t, why))

    def offer(
        self,
        match: AnyMatch,
        notes: Json | None = None,
        origin: Origin | None = None,
        *,
        push: bool = True,
    ) -> None:
        session, game = self.session, match.setup.game
        current = session.saves.unfinished(game)
        if current is None:
            session.play(match, notes, origin, push=push)
        elif current.match.text() == match.text():
            session.go(Place(Where.TABLE, game), push=push)
        else:
            answers: Actions = {
                PageAction.CONFIRM: lambda _: session.play(match, notes, origin),
                PageAction.ONLY_WATCH: lambda _: session.watch(match),
            }
            self.dialog.open(dialogs.replace_or_watch, answers)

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

    def save_file(self, kind: str, text: str) -> None:
        """No player's name goes into a file's name."""
        self.device.download(f"gorila-{kind}-{self.device.today()}.json", text)

    # Kept

    def back_up(self) -> None:
        fields = self.session.host.settings.fields
        self.save_file("backup", backup.write(self.session.keeper.past, self.session.saves, fields))

    def restore(self, everything: backup.Backup) -> None:
        session, ours = self.session, self.session.host.settings.fields
        session.go(Place())
        outcome = backup.restore(everything, session.keeper.past, session.saves)
        session.choose(
            {name: it for name, it in everything.settings.items() if ours.get(name) != it}
        )
        session.keeper.ask_to_persist()
        session.keeper.scribe.wake()

        def open_left_out(tap: Tap) -> None:
            self.offer(*outcome.left_out[int(tap.data["index"])])

        self.dialog.open(
            lambda t: keeping.restored(t, outcome), {PageAction.OPEN_LEFT_OUT: open_left_out}
        )
