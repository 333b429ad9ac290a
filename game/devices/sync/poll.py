"""Asks the players on other devices whether a move may be undone. Time stands still meanwhile."""

from collections.abc import Callable

from game.app.overlays import Actions, Dialog
from game.core.match import AnyMatch
from game.devices.sync.connection import Connection
from game.devices.sync.messages import Asked, Declined
from game.devices.ui import table_views
from game.ui.actions import PageAction

Voter = Connection | None  # None is the host


def seat_of(voter: Voter) -> int | None:
    return voter.seat if voter else None


class Poll:
    def __init__(
        self,
        number: int,
        match: AnyMatch,
        by: Voter,
        voters: set[Voter],
        dialog: Dialog,
        on_decision: Callable[[bool], None],
    ) -> None:
        """`on_decision` is told True if all the voters agree, and False as soon as one does not."""
        self.number, self.match, self.by, self.voters = number, match, by, voters
        self.dialog, self.on_decision = dialog, on_decision

    def open(self) -> None:
        for voter in filter(None, self.voters):
            voter.send(Asked(self.number, seat_of(self.by)))
        if None not in self.voters:
            self._wait()
            return
        asker = table_views.named(self.match, seat_of(self.by))
        answers: Actions = {PageAction.CONFIRM: lambda _: self.vote(None, yes=True)}
        self.dialog.open(
            lambda t: table_views.consent(t, asker), answers, lambda: self.vote(None, yes=False)
        )

    def vote(self, voter: Voter, *, yes: bool) -> None:
        if voter not in self.voters:
            return
        self.voters.remove(voter)
        if not yes:
            self._decline(voter)
        elif not self.voters:
            self.on_decision(True)
        elif voter is None:
            self._wait()

    def call_off(self) -> None:
        self.on_decision(False)

    def _wait(self) -> None:
        """Closing this sheet declines, so that nobody who has walked away holds the table up."""
        self.dialog.open(table_views.awaiting_consent, back=lambda: self._decline(None))

    def _decline(self, voter: Voter) -> None:
        self.call_off()
        if self.by:
            self.by.send(Declined(seat_of(voter)))
        elif voter:
            self.dialog.tell("undo", table_views.declined(self.match, voter.seat))
