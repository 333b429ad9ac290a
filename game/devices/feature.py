"""Where the app comes in: the sheets that lead to inviting and to joining."""

from collections.abc import Callable

from game.app.overlays import Actions
from game.app.session import Session
from game.devices.pairing.inviting import Inviting
from game.devices.pairing.joining import Joining
from game.devices.pairing.scanning import Scanning
from game.devices.ports import Radio
from game.devices.sync.hosting import Hosting
from game.devices.ui import screens
from game.seats import Seat
from game.storage.saves import VISIT
from game.ui.actions import PageAction, Tap


class Devices:
    def __init__(
        self, session: Session, run: Callable[..., None], act: Callable[[Tap], None], radio: Radio
    ) -> None:
        """`act` is as if someone had tapped."""
        self.session, self.radio, self.clock = session, radio, session.ports.new_clock(run)
        self.hosting = Hosting(session, lambda: act(Tap(PageAction.REMATCH, {})))
        self.spent: set[bytes] = set()
        self.scanning: Scanning | None = None

    def tap(self, tap: Tap) -> None:
        match tap.action:
            case PageAction.TOGETHER:
                session = self.session
                can_return = session.party.is_guest or bool(session.shelf.latest(VISIT))
                session.dialog.open(lambda t: screens.together(t, can_return=can_return))
            case PageAction.DEVICES:
                self.list_seats()
            case PageAction.INVITE:
                self.invite(int(tap.data["seat"]))
            case PageAction.JOIN:
                self.join(None)

    def list_seats(self) -> None:
        hosting = self.hosting
        if not (referee := self.session.referee):
            self.session.dialog.dismiss()
            return

        def play_here(tap: Tap) -> None:
            hosting.play_here(int(tap.data["seat"]))
            self.list_seats()

        answers: Actions = {screens.Action.PLAY_HERE: play_here}
        self.session.dialog.open(
            lambda t: screens.seats(
                t, referee.match, {seat: it.is_there for seat, it in hosting.guests.items()}
            ),
            answers,
        )

    def invite(self, seat: Seat) -> None:
        if not ((referee := self.session.referee) and referee.decides):
            return
        self.stop_scanning()
        self.session.party = self.hosting
        player = referee.match.players[seat]
        self.scanning = inviting = Inviting(
            self.hosting, self.radio, self.clock, player, self.spent
        )
        inviting.begin(self.list_seats)

    def join(self, code: str | None) -> None:
        self.stop_scanning()
        self.scanning = joining = Joining(self.session, self.radio, self.clock)
        joining.begin(code)

    def stop_scanning(self) -> None:
        if self.scanning:
            self.scanning.end()
