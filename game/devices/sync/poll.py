"""Asking those on other devices whether a move may be taken back. Time stands still meanwhile."""

from collections.abc import Callable

from game.app.overlays import Actions
from game.app.screens import dialogs
from game.app.session import Session
from game.devices.sync.connection import Guest
from game.devices.sync.messages import Asked, Declined
from game.devices.ui import screens
from game.ui.actions import PageAction

Voter = Guest | None  # None is the host


def seat_of(voter: Voter) -> int | None:
    return voter.seat if voter else None


class Poll:
    def __init__(self, session: Session, number: int, by: Voter, voters: set[Voter]) -> None:
        self.session, self.dialog = session, session.dialog
        self.number, self.by, self.voters = number, by, voters
        self.then: Callable[[bool], None] = lambda _: None

    def open(self, then: Callable[[bool], None]) -> None:
        self.then = then
        for voter in filter(None, self.voters):
            voter.outbox.append(Asked(self.number, seat_of(self.by)))
        if None not in self.voters:
            self.wait()
        elif match := self.session.match:
            asker = screens.named(match, seat_of(self.by))
            answers: Actions = {PageAction.CONFIRM: lambda _: self.vote(None, yes=True)}
            self.dialog.open(
                lambda t: screens.consent(t, asker), answers, lambda: self.vote(None, yes=False)
            )

    def wait(self) -> None:
        """Closing this calls it off, so that nobody who has walked away holds the table up."""
        self.dialog.open(screens.awaiting_consent, back=lambda: self.refuse(None))

    def vote(self, voter: Voter, *, yes: bool) -> None:
        if voter not in self.voters:
            return
        self.voters.remove(voter)
        if not yes:
            self.refuse(voter)
        elif not self.voters:
            self.close(agreed=True)
        elif voter is None:
            self.wait()

    def refuse(self, voter: Voter) -> None:
        self.close(agreed=False)
        if self.by:
            self.by.outbox.append(Declined(seat_of(voter)))
        elif voter and (match := self.session.match):
            why = screens.declined(match, voter.seat)
            self.dialog.open(lambda t: dialogs.message(t, "race.undo", why))

    def close(self, *, agreed: bool) -> None:
        self.then(agreed)
