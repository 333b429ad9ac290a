"""Keeps a race in step on several devices."""

from typing import Any

from game.play.clock import Job
from game.play.commands import Request, TableCommand, Undo
from game.play.sync import Sync
from game.race import procedure
from game.race.record import Roll
from game.race.ui.presenter import RacePresenter
from game.refusal import Refusal
from game.seats import Seat


class RaceSync(Sync):
    def __init__(self, presenter: RacePresenter) -> None:
        self.presenter, self.match = presenter, presenter.match

    def check(self, request: Request[Any]) -> None:
        if isinstance(request.intent, Roll) and not self.presenter.has_real_die:
            raise Refusal("not_allowed")

    def must_agree(self, command: TableCommand) -> set[Seat]:
        return procedure.people_undone(self.match) if isinstance(command, Undo) else set()

    def catch_up(self, follow: Job, rulings: int) -> None:
        if rulings > 1:
            self.presenter.skip_through(follow)
            self.presenter.announce()
        else:
            follow()
        self.presenter.update_bots()
