"""What a guest is told and asked over the table: why it waits, an undo, or a lost link."""

from collections.abc import Callable
from functools import partial

from game.app.overlays import Actions, Dialog, Overlay, View
from game.app.ports import Page
from game.core.match import AnyMatch
from game.devices.cut_off import cut_off
from game.devices.ui import table_views
from game.seats import Seat
from game.ui.actions import PageAction


class GuestOverlays:
    def __init__(self, page: Page, dialog: Dialog, notice: Overlay) -> None:
        self.page, self.dialog, self.notice = page, dialog, notice
        self.question: View | None = None  # the sheet of a poll, or of a silent host
        self.reason: View | None = None  # the notice of why time stands still

    def sat_down(self) -> None:
        self.page.set_guest(guest=True)

    def left(self) -> None:
        self._show_reason(None)
        self.page.set_guest(guest=False)

    def show_hold(self, match: AnyMatch, seat: Seat, hold: str | None, about: Seat | None) -> None:
        """Say why the host holds the game up, or stop saying so."""
        named, me = table_views.named(match, about), match.players.get(seat)
        self._show_reason(
            partial(table_views.held, hold=hold, about=named, me=me) if hold else None
        )

    def ask_consent(self, match: AnyMatch, by: Seat | None, vote: Callable[[bool], None]) -> None:
        def answer(*, yes: bool) -> None:
            vote(yes)
            self.withdraw_question()

        asker = table_views.named(match, by)
        answers: Actions = {PageAction.CONFIRM: lambda _: answer(yes=True)}
        self.question = lambda t: table_views.consent(t, asker)
        self.dialog.open(self.question, answers, lambda: answer(yes=False))

    def ask_about_silence(self) -> None:
        """Ask what to do about a host that cannot be heard, unless another sheet is open."""
        if not self.dialog.is_open:
            self.question = lambda t: cut_off(t, "guest.silent")
            self.dialog.open(self.question)

    def withdraw_question(self) -> None:
        if self.question and self.dialog.view is self.question:
            self.dialog.withdraw()

    def tell_declined(self, match: AnyMatch, by: Seat | None) -> None:
        self.dialog.tell("undo", table_views.declined(match, by))

    def tell_never_seated(self, *, garbled: bool) -> None:
        self.dialog.open(lambda t: table_views.never_seated(t, garbled=garbled))

    def tell_garbled(self) -> None:
        self.dialog.open(table_views.garbled)

    def _show_reason(self, reason: View | None) -> None:
        """Use the notice, unless it has something else to say."""
        if self.notice.view in (None, self.reason) and (reason or self.notice.view):
            self.notice.show(reason)
        self.reason = reason
